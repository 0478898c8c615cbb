"""Which modules are rule code, and the small faults that can be put into one."""

import ast
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from types import CodeType
from typing import NamedTuple

# Every other module of a game is rule code, so a new one is tested until it is named here.
NOT_RULES = {
    "reading files, moves and cards": "reader *_lines hexline details notation tokens vocabulary language names faces "
    "ocean cards library",
    "spelling files and moves": "writer move",
    "pictures and captions": "picture hexmap grid ring table caption checklist",
    "help that decides nothing": "advice coach threats* touch",
    "probes for other tests": "probes",
    "wiring": "__init__ game",
}

_OPPOSITES: list[tuple[type[ast.AST], type[ast.AST]]] = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.BitOr, ast.BitAnd),
]
_SWAPS = dict(_OPPOSITES) | {other: one for one, other in _OPPOSITES} | {ast.Mod: ast.FloorDiv}
_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}
_NOT_RUN = ("annotation", "returns", "decorator_list", "bases")


class Mutant(NamedTuple):
    path: Path
    number: int
    """Its place among the changes to that module."""
    lines: range
    """Those of its statement. Code that runs none of them cannot notice it."""
    line: int
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}:{self.line}  {self.before}  ->  {self.after}"


class _Change(NamedTuple):
    old: ast.expr | ast.stmt
    new: ast.AST
    statement: ast.stmt


def is_rule_code(path: Path) -> bool:
    return not any(fnmatch(path.stem, name) for names in NOT_RULES.values() for name in names.split())


def mutants(path: Path, source: str) -> list[Mutant]:
    return [
        Mutant(path, number, _lines(statement), old.lineno, _brief(old), _brief(new))
        for number, (old, new, statement) in enumerate(_changes(ast.parse(source)))
    ]


def compiled(mutant: Mutant, source: str) -> CodeType:
    tree = ast.parse(source)
    old, new, _ = list(_changes(tree))[mutant.number]

    class Swap(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return ast.copy_location(new, old) if node is old else self.generic_visit(node)

    Swap().visit(tree)
    return compile(ast.fix_missing_locations(tree), mutant.path, "exec")


def _changes(node: ast.AST, statement: ast.stmt | None = None) -> Iterator[_Change]:
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.stmt):
        statement = node
        if _can_be_dropped(node):
            yield _Change(node, ast.Pass(), node)
    elif isinstance(node, ast.expr) and statement:
        yield from (_Change(node, new, statement) for new in _variants(node))
    for field, value in ast.iter_fields(node):
        for child in () if field in _NOT_RUN else value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from _changes(child, statement)
            if isinstance(node, ast.If) and field == "body" and isinstance(child, ast.Return):
                yield _Change(child, ast.Pass(), child)


def _can_be_dropped(node: ast.stmt) -> bool:
    """Dropping the binding of a name would only raise NameError, which any example notices."""
    if isinstance(node, ast.Assign):
        return any(isinstance(part, ast.Attribute | ast.Subscript) for to in node.targets for part in ast.walk(to))
    if isinstance(node, ast.Expr):
        return not isinstance(node.value, ast.Constant)
    return isinstance(node, ast.AugAssign | ast.Delete | ast.Raise | ast.Break | ast.Continue)


def _variants(node: ast.expr) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=operators):
            for at, operator in enumerate(operators):
                yield _with(node, ops=[*operators[:at], _SWAPS[type(operator)](), *operators[at + 1 :]])
        case ast.BoolOp(op=joiner):
            yield _with(node, op=_SWAPS[type(joiner)]())
        case ast.BinOp(op=sign) if type(sign) in _SWAPS:
            yield _with(node, op=_SWAPS[type(sign)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield _with(node, body=orelse, orelse=body)
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield ast.Constant(number + 1)
        case ast.Call(func=ast.Name(id=name)) if name in _CALLS:
            yield _with(node, func=ast.Name(_CALLS[name], ast.Load()))


def _with(node: ast.AST, **fields: object) -> ast.AST:
    return type(node)(**dict(ast.iter_fields(node)) | fields)


def _lines(statement: ast.stmt) -> range:
    body: list[ast.stmt] = getattr(statement, "body", [])
    last = max(statement.lineno, body[0].lineno - 1) if body else statement.end_lineno or statement.lineno
    return range(statement.lineno, last + 1)


def _brief(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if len(text) <= 100 else f"{text[:97]}..."
