"""The shipped Gherkin examples of each rule, for reading. pytest-bdd is what runs them."""

import re
from collections.abc import Iterable
from functools import cache
from textwrap import dedent
from typing import NamedTuple

from referee.core import shipped

# Gherkin's own parser would take longer than the whole start-up budget. A test holds the two equal.
_RULE = re.compile(r"^ *@(\S+)\n *Rule:.*\n", re.MULTILINE)
_EXAMPLE = re.compile(r"^ *Example: (.*)\n", re.MULTILINE)
_STEP = re.compile(r'^(Given|When|Then|And|But) (.*)\n(?: *"""\n((?:.*\n)*?) *"""\n)?', re.MULTILINE)


class Step(NamedTuple):
    kind: str
    """`given`, `when` or `then`."""
    text: str
    docstring: str | None = None
    line: int = 0


class Example(NamedTuple):
    name: str
    steps: list[str]
    """Its lines, after those of the feature's background."""

    def parsed(self) -> list[Step]:
        found: list[Step] = []
        for keyword, text, block in _STEP.findall("\n".join([*self.steps, ""])):
            kind = found[-1].kind if keyword in ("And", "But") else keyword.lower()
            found.append(Step(kind, text, dedent(block).rstrip("\n") or None))
        return found


def written(steps: Iterable[Step]) -> list[str]:
    """The steps as the lines of a feature file."""
    lines, last = [], ""
    for step in steps:
        lines.append(f"{'And' if step.kind == last else step.kind.capitalize()} {step.text}")
        if step.docstring is not None:
            block = step.docstring.replace('"""', r"\"\"\"").split("\n")
            lines += [f"  {line}" for line in ('"""', *block, '"""')]
        last = step.kind
    return lines


@cache
def examples(game: str) -> dict[str, list[Example]]:
    found: dict[str, list[Example]] = {}
    for path in shipped.features(game):
        head, *rules = _RULE.split(path.read_text(encoding="utf-8"))
        background = _steps(head.partition("Background:\n")[2])
        for rule, body in zip(rules[::2], rules[1::2], strict=True):
            _, *parts = _EXAMPLE.split(body)
            named = zip(parts[::2], parts[1::2], strict=True)
            found.setdefault(rule, []).extend(Example(name, background + _steps(steps)) for name, steps in named)
    return found


def _steps(text: str) -> list[str]:
    return dedent(text).strip().splitlines()
