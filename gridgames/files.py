"""Reads the files that people edit, and names the file in each complaint."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

_MOST_BYTES = 4 * 2**20


class FileError(ValueError):
    pass


# The examples run to thousands of lines, which LibYAML reads ten times as fast.
_BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _TextLoader(_BaseLoader):  # type: ignore[misc]
    """Every scalar stays text: YAML would otherwise read the sample "no" as false."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        _refuse_repeats(key.value for key, _ in node.value)
        return mapping


def read_text(path: Path) -> str:
    try:
        return _read(path).decode("utf-8-sig")
    except UnicodeError:
        raise FileError(f"Cannot read {path}: save it as UTF-8.") from None


def read_json(path: Path) -> Any:
    return _parsed(path, "JSON", lambda data: json.loads(data, object_pairs_hook=_object))


def read_yaml(path: Path, loader: Any = _TextLoader) -> Any:
    return _parsed(path, "YAML", lambda data: yaml.load(data, loader))


def _parsed(path: Path, kind: str, parse: Any) -> Any:
    # Given bytes, both parsers follow a byte-order mark.
    data = _read(path)
    try:
        return parse(data)
    except (UnicodeError, yaml.reader.ReaderError):
        raise FileError(f"Cannot read {path}: save it as plain text in UTF-8.") from None
    except RecursionError:
        raise FileError(f"Cannot read {path}: it is nested too deeply.") from None
    except (ValueError, yaml.YAMLError) as error:
        raise FileError(f"Cannot read {path} as {kind}: {error}") from error


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > _MOST_BYTES:
        raise FileError(f"Cannot read {path}: it is larger than {_MOST_BYTES // 2**20} MB.")
    return data


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _refuse_repeats(key for key, _ in pairs)
    return dict(pairs)


def _refuse_repeats(keys: Iterable[str]) -> None:
    """Either parser would keep the last and drop the others unseen."""
    for key, count in Counter(keys).items():
        if count > 1:
            raise ValueError(f"{key!r} stands twice in one place")
