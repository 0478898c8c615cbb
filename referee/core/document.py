"""YAML as players type it: every value stays text, and every node knows its line."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import yaml

from referee.core.errors import BadInput, quoted
from referee.core.mending import diagnose, mend, quote_values, restore, tidy

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 50_000


class Node:
    """A scalar, a list or a mapping. A mapping's `children` are its keys, each with a `value`."""

    __slots__ = ("children", "end", "flow", "folded", "kind", "line", "omitted", "scalar", "source", "value")

    def __init__(self, kind: str, source: str, line: int, scalar: str = "") -> None:
        self.kind, self.source, self.line, self.scalar = kind, source, line, scalar
        self.children: list[Node] = []
        self.value: Node | None = None
        self.folded: list[Node] = []
        self.flow = self.omitted = False
        self.end = (line, 0)
        """The line and column just past the node's last character."""

    @property
    def where(self) -> str:
        return _at(self.source, self.line)

    @property
    def text(self) -> str:
        """The node as one comma list, which is what a YAML list, or a mapping inside one, stood for."""
        own = self.scalar if self.kind == "scalar" else ", ".join(child.text for child in self.children)
        return f"{own}: {self.value.text}" if self.value and self.value.text else own

    def with_text(self, text: str) -> Node:
        """Other words at the same place."""
        return Node("scalar", self.source, self.line, text)

    def lines(self, lead: str = "") -> Iterator[Node]:
        """The node as the lines that were typed, each with the key that it stands under."""
        if self.value and self.value.text:
            yield from self.value.lines(f"{lead}{self.scalar}: ")
        elif self.value:
            yield Node("scalar", self.source, self.line, f"{lead}{self.scalar}:")
        elif self.children or self.folded:
            for part in self.children or self.folded:
                yield from part.lines(lead)
        elif self.scalar:
            yield Node("scalar", self.source, self.line, lead + self.scalar)

    def entries(self) -> Iterator[Entry]:
        """The `key: value` lines of a mapping, or of a list of mappings."""
        for child in self.children:
            if child.value:
                yield Entry(child.scalar, child.value, child.where, given="\0" not in self.source)
            else:
                yield from child.entries()
        name, colon, rest = self.scalar.partition(": ")
        if colon:
            yield Entry(name, Node("scalar", self.source, self.line, rest), self.where, given="\0" not in self.source)
        elif self.scalar and self.scalar.lower() != "none":
            raise BadInput(
                f"{quoted(self.scalar)} is not a `name: value` line.",
                "Put each name on a line of its own, with a colon after it.",
                self.where,
            )


class Entry(NamedTuple):
    key: str
    node: Node
    where: str
    given: bool
    """Added for one run. It replaces what the file says under the same key."""

    @property
    def text(self) -> str:
        return self.node.text

    def read[T](self, reader: Callable[[str], T]) -> T:
        """The value as `reader` reads it. Its errors get this line."""
        try:
            return reader(self.text)
        except BadInput as error:
            if not self.text and not error.problems[0].where:
                error.problems[0] = error.problems[0]._replace(cause=f"{quoted(self.key)} is left blank.")
            raise error.at(self._blame(reader, error)) from None

    def part(self, text: str) -> Entry:
        """Some of the value, as if it were the whole."""
        return self._replace(node=self.node.with_text(text))

    def _blame(self, reader: Callable[[str], object], error: BadInput) -> str:
        """In a value of several lines, the first that gives the same error by itself."""
        for line in islice(self.node.lines(), 200):
            try:
                reader(line.text)
            except BadInput as alone:
                if alone.problems[0].cause == error.problems[0].cause:
                    return line.where
        return self.where


def parse(text: str, name: str) -> Node:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large(name)
    # One ligature can stand for 18 letters. A tab becomes two spaces, so some growth is in order.
    if len(mended := mend(text)) > 2 * MAX_BYTES:
        raise too_large(name)
    return _parse(mended, f"{name}, line \0")


def parse_given(line: str) -> Node:
    return _parse(mend(line).strip(), given_label(line))


def given_label(line: str) -> str:
    return f"--given {quoted(line.replace(chr(0), ''))}"


def too_large(name: str) -> BadInput:
    return BadInput("The text is over the limit of 1 MB.", "No file for the referee needs so much; check it.", name)


def _too_deep(where: str) -> BadInput:
    return BadInput(f"The nesting is over {MAX_DEPTH} deep.", "A position needs three levels.", where)


def _parse(text: str, source: str) -> Node:
    try:
        roots = _build(text, source)
    except yaml.MarkedYAMLError as error:
        roots = _second_try(error, quote_values(text), source)
    except yaml.reader.ReaderError as error:
        line = text.encode(errors="replace").count(b"\n", 0, error.position) + 1
        raise BadInput(
            "The text holds a control character.", "Save it as plain UTF-8 text.", _at(source, line)
        ) from None
    roots = [root for root in roots if root.children or root.scalar]
    if len(roots) > 1:
        raise BadInput("A second document starts here.", "Keep one position in a file.", roots[1].where)
    return roots[0] if roots else Node("mapping", source, 1)


def _second_try(error: yaml.MarkedYAMLError, text: str, source: str) -> list[Node]:
    try:
        return _build(text, source)
    except yaml.YAMLError as again:
        error = again if isinstance(again, yaml.MarkedYAMLError) else error
    line, cause, suggestion = diagnose(error, text)
    if "nesting depth" in str(error.problem):
        raise _too_deep(_at(source, line))
    raise BadInput(cause, suggestion, _at(source, line))


def _at(source: str, line: int) -> str:
    """A file's `source` has a null character where the line's number goes."""
    return source.replace("\0", str(line))


def _build(text: str, source: str) -> list[Node]:
    """Build from events, so that a limit is met before the rest of the text is even read."""
    stack = [Node("list", source, 1)]
    lines = text.split("\n")
    count = 0
    for event in yaml.parse(text.encode(errors="replace"), yaml.CBaseLoader):
        assert event.start_mark and event.end_mark
        line, end = event.start_mark.line + 1, (event.end_mark.line + 1, event.end_mark.column)
        if isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            node.end = end if node.flow else (node.children[-1].value or node.children[-1]).end
            if node.flow and node.kind == "mapping":
                _rejoin(node)
        elif isinstance(event, yaml.NodeEvent):
            node = _node(event, source, line)
            node.end = end
            if (count := count + 1 + end[0] - line) > MAX_VALUES:
                cause = f"The file has over {MAX_VALUES:,} values."
                raise BadInput(cause, "A whole game takes a few hundred; check the file.", node.where)
            if node.kind == "scalar" and end[0] > line and getattr(event, "style", "") not in ("'", '"'):
                _unfold(node, lines, event.start_mark.column)
            _attach(stack[-1], node)
            if node.kind != "scalar":
                stack.append(node)
            if len(stack) > MAX_DEPTH + 1:
                raise _too_deep(node.where)
    return stack[0].children


def _node(event: yaml.NodeEvent, source: str, line: int) -> Node:
    if isinstance(event, yaml.ScalarEvent):
        # An escape can spell a character that mending did not see.
        scalar = restore(tidy(event.value) if event.style == '"' else event.value)
        node = Node("scalar", source, line, "" if scalar.lower() in ("~", "null") else scalar)
        node.omitted = not event.value and not event.style
    else:
        node = Node("mapping" if isinstance(event, yaml.MappingStartEvent) else "list", source, line)
        node.flow = bool(getattr(event, "flow_style", False))
    if event.anchor or getattr(event, "tag", None):
        cause = "YAML aliases, anchors and tags (`*`, `&`, `!`) are not accepted."
        raise BadInput(cause, "Write the value out in full.", node.where)
    return node


def _unfold(node: Node, lines: list[str], column: int) -> None:
    """Keep apart the lines that YAML folds into one value, since each may be a move."""
    spanned = [*lines[node.line - 1 : node.end[0] - 1], lines[node.end[0] - 1][: node.end[1]] if node.end[1] else ""]
    spanned[0] = "" if spanned[0][column] in "|>" else spanned[0][column:]
    parts = (Node("scalar", node.source, number, restore(text)) for number, text in enumerate(spanned, node.line))
    node.folded = [part for part in parts if part.scalar]
    node.end = (node.folded[-1].line if node.folded else node.line, 0)


def _attach(parent: Node, node: Node) -> None:
    if parent.kind == "mapping" and parent.children and parent.children[-1].value is None:
        parent.children[-1].value = node
    elif parent.kind == "mapping" and node.kind != "scalar":
        raise BadInput("A key cannot be a list or a mapping.", "Write `name: value`.", node.where)
    else:
        parent.children.append(node)


def _rejoin(mapping: Node) -> None:
    """In `{D4: beach, red}` YAML sees a second key with no value, where the list of D4 goes on."""
    keys: list[Node] = []
    for key in mapping.children:
        previous = keys[-1].value if keys else None
        if previous and previous.scalar and key.value and key.value.omitted:
            previous.scalar += f", {key.scalar}"
        else:
            keys.append(key)
    mapping.children = keys
