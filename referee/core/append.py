"""Adding moves to a file's log, leaving the rest of its text as the user typed it."""

import json
import re
from pathlib import Path

from referee.core.document import MAX_BYTES, Node
from referee.core.errors import BadInput
from referee.core.log_replay import replay_strictly
from referee.core.mending import mend
from referee.core.record import Record
from referee.core.state_reader import KEYS
from referee.core.words import NOTHING


def appended(record: Record, moves: list[str], folder: Path) -> str:
    """The record's text with the moves at the end of its log. It is trusted once read back, as from `folder`."""
    text = record.text
    odd = BadInput("Moves cannot be added to this layout.", "Write `log:` with `- MOVE` lines below it.", record.name)
    try:
        before = Record(record.text, record.name, record.find_game, folder=record.folder)
        replay = before.replay()
        lines = [*replay.list_marker_lines(), *moves]
        text = _Draft(record.text).add(record.root, lines)
        after = Record(text, record.name, record.find_game, folder=folder)
        # The new moves must be legal under the file's own readings, and not merely under some.
        replay_strictly(replay.require_position(), after.log[len(before.log) :]).require_position()
    except BadInput as error:
        if len(text.encode()) > MAX_BYTES:
            raise
        cause = f"The file would not load with these moves, so nothing was written. {error.problems[0].cause}"
        advice = "Put what --given or --reading adds into the file itself."
        if "cards" in record.sheet and record.folder and folder.resolve() != record.folder.resolve():
            raise BadInput(cause, "Write the copy beside the card file.", record.name) from None
        raise (BadInput(cause, advice, record.name) if record.added_to else odd) from None
    if after.start != before.start or after.format_log() != [*before.format_log(), *lines]:
        raise odd
    return text


class _Draft:
    def __init__(self, text: str) -> None:
        self.lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
        ending = re.search(r"\r\n?|\n", text)
        self.newline = ending[0] if ending else "\n"

    def add(self, root: Node, moves: list[str]) -> str:
        key = next((key for key in root.children if KEYS.get(key.scalar) == "log"), None)
        log = key.value if key else None
        quoted = ", ".join(json.dumps(move, ensure_ascii=False) for move in moves)
        if log and log.flow and log.kind == "list":
            self._close(log, "]", quoted)
        elif root.flow:
            self._close(root, "}", f'"log": [{quoted}]')
        elif key is None or log is None:
            indent = self._indent(root.line)
            self._insert(self._document_end(root), [f"{indent}log:", *(f"{indent}  - {move}" for move in moves)])
        elif log.kind == "list":
            self._insert(log.end[0], [f"{self._indent(log.line)}- {move}" for move in moves])
        elif log.folded:
            self._insert(log.end[0], [self._indent(log.end[0]) + move for move in moves])
        else:
            self._insert(max(log.end[0], key.line), [f"{self._indent(key.line)}  - {move}" for move in moves])
            self._make_list(key, log)
        return "".join(self.lines)

    def _indent(self, number: int) -> str:
        line = self.lines[number - 1].lstrip("\ufeff")
        return line[: len(line) - len(line.lstrip())]

    def _document_end(self, root: Node) -> int:
        after = range(root.end[0] - 1, len(self.lines))
        markers = (number for number in after if self.lines[number].startswith(("...", "---", "```")))
        return next(markers, len(self.lines))

    def _insert(self, after: int, lines: list[str]) -> None:
        if not self.lines[after - 1].endswith(("\n", "\r")):
            self.lines[after - 1] += self.newline
        self.lines[after:after] = [line + self.newline for line in lines]

    def _close(self, node: Node, bracket: str, text: str) -> None:
        """Put text before the bracket that closes a node. Mending moves columns, so brackets are counted."""
        number, column = node.end
        line = self.lines[number - 1]
        index = [match.start() for match in re.finditer(re.escape(bracket), line)]
        at = index[mend(line)[:column].count(bracket) - 1] if index else 0
        earlier = re.sub(r"(^|\s)#.*", r"\1", "".join(self.lines[: number - 1]) + line[:at]).rstrip()
        comma = ", " if node.children and not earlier.endswith(",") else ""
        self.lines[number - 1] = line[:at] + comma + text + line[at:]

    def _make_list(self, key: Node, log: Node) -> None:
        """Turn `log: MOVE`, or lines under `log:` that lack their dash, into list items."""
        indent = f"{self._indent(key.line)}  - "
        for number in range(key.line, log.end[0]):
            words = self.lines[number].lstrip()
            if words and not words.startswith("#"):
                self.lines[number] = indent + words
        head, colon, rest = self.lines[key.line - 1].partition(":")
        if log.line == key.line and not log.omitted:
            item = (
                indent + rest.lstrip()
                if log.text and not NOTHING.get(log.text)
                else rest[rest.find("#") :] * ("#" in rest)
            )
            self.lines[key.line - 1] = head + colon + self.newline + item
