"""Makes small changes to functions with mutmut's operators, and puts one into a running program.

mutmut's own runner passes over decorated functions, which most actions are. Only the bodies
of functions are changed, so constants and defaults are not.
"""

import gc
from collections.abc import Iterator
from difflib import ndiff
from importlib import import_module
from inspect import CO_NEWLOCALS
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import libcst as cst
from libcst.matchers import FunctionDef, findall
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

SOURCE = Path("lambda")
TARGETS = "skillkit/model/*.py", "skillkit/features/*.py", "*/modes/*.py"
# Most strings are catalogue keys, and one way to spoil a key is enough.
_OPERATORS = [
    (kind, operator)
    for kind, name, operator in mutation_operators
    if name not in ("string.lower", "string.upper")
]


class Mutant(NamedTuple):
    name: str
    path: Path
    # Those of the changed code, and the first of its statement.
    lines: frozenset[int]
    module: cst.Module
    old: cst.CSTNode
    new: cst.CSTNode

    @property
    def source(self) -> str:
        return cst.ensure_type(self.module.deep_replace(self.old, self.new), cst.Module).code

    @property
    def change(self) -> str:
        lines = ndiff(self.module.code.splitlines(), self.source.splitlines())
        return "\n".join(f"    {line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-")

    def swap_in(self) -> None:
        """Changes the functions' code in place, so whatever a decorator has bound changes too."""
        name = ".".join(self.path.relative_to(SOURCE.resolve()).with_suffix("").parts)
        module = import_module(name)
        before, after = (
            _functions(compile(text, self.path, "exec")) for text in (self.module.code, self.source)
        )
        changed = {old: new for old, new in zip(before, after, strict=True) if old != new}
        for each in gc.get_objects():
            if type(each) is FunctionType and each.__globals__ is vars(module):
                new = changed.get(each.__code__, each.__code__)
                # A method that has lost its only super() must still take the class's cell.
                each.__code__ = new.replace(co_freevars=each.__code__.co_freevars)
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def files() -> list[Path]:
    return sorted(path.resolve() for target in TARGETS for path in SOURCE.glob(target))


def mutants_of(path: Path) -> Iterator[Mutant]:
    """Each is named for its file and line, and numbered along the line."""
    wrapper = MetadataWrapper(cst.parse_module(path.read_text(encoding="utf-8")))
    places, module = wrapper.resolve(PositionProvider), wrapper.module
    bodies = (
        cst.ensure_type(each, cst.FunctionDef).body for each in findall(module, FunctionDef())
    )
    nodes = dict(pair for body in bodies for pair in _nodes(body, body))
    counts: dict[int, int] = {}
    for node, statement in nodes.items():
        for kind, operator in _OPERATORS:
            for new in operator(node) if isinstance(node, kind) else ():
                first, last = places[node].start.line, places[node].end.line
                counts[first] = counts.get(first, 0) + 1
                name = f"{path.relative_to(SOURCE.resolve()).as_posix()}:{first}.{counts[first]}"
                lines = frozenset({places[statement].start.line, *range(first, last + 1)})
                yield Mutant(name, path, lines, module, node, new)


def _nodes(node: cst.CSTNode, statement: cst.CSTNode) -> Iterator[tuple[cst.CSTNode, cst.CSTNode]]:
    """Each with the statement that it is in. Annotations do not run."""
    if not isinstance(node, cst.Annotation):
        statement = node if isinstance(node, cst.BaseStatement) else statement
        yield node, statement
        for child in node.children:
            yield from _nodes(child, statement)


def _functions(code: CodeType) -> Iterator[CodeType]:
    """Those of a module and its classes. An inner function is part of its outer one's code."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            if not inner.co_flags & CO_NEWLOCALS:
                yield from _functions(inner)
