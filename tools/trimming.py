"""Cuts botocore's data down to what the skills use, because a cold start reads each file whole."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gridgames import template

# boto3 makes its Table class from the first, and botocore looks for the second. No policy names
# the third.
_NEEDED_BY_BOTO3 = {"DescribeTable", "DescribeEndpoints", "TransactWriteItems"}


def trim(data: Path) -> None:
    """`data` is botocore's folder of that name. What is kept is unchanged."""
    endpoints = json.loads((data / "endpoints.json").read_bytes())
    for partition in endpoints["partitions"]:
        partition["services"] = _only(partition["services"], {"dynamodb"})
    write_json(data / "endpoints.json", endpoints)
    for packed in list(data.glob("dynamodb/*/*.json.gz")):
        model = json.loads(gzip.decompress(packed.read_bytes()), object_hook=_undocumented)
        write_json(packed.with_suffix(""), _as_allowed(model) if "operations" in model else model)
        packed.unlink()


def write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, separators=(",", ":")), "utf-8")


def _undocumented(node: dict[str, Any]) -> dict[str, Any]:
    # Emptied rather than dropped, because the parameters of an endpoint's rules must have one.
    return node | {"documentation": ""} if isinstance(node.get("documentation"), str) else node


def _as_allowed(model: dict[str, Any]) -> dict[str, Any]:
    """With only the calls that the template's policies allow, since any other would be refused."""
    allowed = {call for skill in template.PREFIXES for _, call in template.allowed_calls(skill)}
    operations = _only(model["operations"], allowed | _NEEDED_BY_BOTO3)
    shapes, found = model["shapes"], set[str]()
    new = set(_shapes_named_in(operations))
    while new:
        found |= new
        new = set(_shapes_named_in(_only(shapes, new))) - found
    return model | {"operations": operations, "shapes": _only(shapes, found)}


def _shapes_named_in(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(node.get("shape"), str):
            yield node["shape"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _shapes_named_in(child)


def _only(table: dict[str, Any], names: set[str]) -> dict[str, Any]:
    return {name: entry for name, entry in table.items() if name in names}
