"""A position's fields as a tree. A path is its keys, with a number for a line of a list."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.core.errors import BadInput, quoted
from referee.core.game import Fields
from referee.core.words import Vocabulary

Path = Sequence[str | int]


def get(tree: Any, path: Path) -> Any:
    """None where there is nothing."""
    for step in path:
        if isinstance(step, int):
            tree = tree[step] if isinstance(tree, list) and step < len(tree) else None
        else:
            tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def replaced(tree: Any, path: Path, value: str) -> Any:
    """An empty value takes the line away, and with it any key that is left bare."""
    if not path:
        return value
    step, inner = path[0], replaced(get(tree, path[:1]), path[1:], value)
    if isinstance(step, int):
        lines = tree if isinstance(tree, list) else []
        return [*lines[:step], *[inner] * bool(inner), *lines[step + 1 :]]
    return {key: each for key, each in ((tree if isinstance(tree, dict) else {}) | {step: inner}).items() if each}


def _named(tree: Any, path: Path = ()) -> Iterator[tuple[str, Path]]:
    """Each line under the ends of its path, as in `north2`, `bottom row 1` or `north hand`."""
    if isinstance(tree, dict | list):
        for step, inner in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _named(inner, (*path, step))
    words = [str(step + 1) if isinstance(step, int) else step for step in path]
    yield from ((" ".join(words[start:]), path) for start in range(len(words)) if not words[start].isdigit())


def without(fields: Fields, name: str) -> Fields:
    found: dict[str, list[Path]] = {}
    for words, path in _named(fields):
        found.setdefault(words, []).append(path)
    paths = found[Vocabulary("line of this position", found).read(name)]
    if len(paths) > 1:
        choices = " or ".join(f"`{' '.join(map(str, path))}`" for path in paths[:3])
        raise BadInput(f"{quoted(name)} fits several lines.", f"Write {choices}.")
    return replaced(fields, paths[0], "")  # type: ignore[no-any-return]
