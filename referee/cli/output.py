"""Printing. Everything goes out as plain text or `Text`, so nothing that a user typed is read as markup."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from textwrap import wrap
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO

from referee.core.errors import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

EXIT_CODES = {"legal": 0, "illegal": 1, "depends": 3}
EXIT_BAD_INPUT = 2
EXIT_INTERNAL_ERROR = 70
WIDEST = 100
_CODE = re.compile(r"`[^`]{1,50}`|--reading \S+")
_GLUE = "\0"


def is_output_error(error: Exception) -> bool:
    """Return True if `error` comes from writing to a standard stream, such as a closed pipe or a full disk."""
    return isinstance(error, OSError) and error.errno is not None and error.filename is None


def report_internal_error(error: Exception) -> int:
    """Print `error` in one line on standard error, and return the exit code for it."""
    from referee.core.internal_errors import describe_internal_error

    print(describe_internal_error(error), file=sys.stderr, flush=True)
    return EXIT_INTERNAL_ERROR


@contextmanager
def suppress_internal_errors() -> Iterator[None]:
    """Report an internal error and go on, as a prompt does. The end of input and output errors still propagate."""
    try:
        yield
    except Exception as error:
        if isinstance(error, EOFError) or is_output_error(error):
            raise
        report_internal_error(error)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal's standard error, gone once the work is. Each call of what it yields is a step."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # A thread that redraws would not survive the start of a pool of processes.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, drawn = bar.add_task(what, total=total), 0.0

        def advance() -> None:
            nonlocal drawn
            bar.advance(task)
            if monotonic() - drawn > 0.1:
                bar.refresh()
                drawn = monotonic()

        yield advance


class Page:
    """Indented paragraphs, gathered and printed at once."""

    def __init__(self, stderr: bool = False, into: TextIO | None = None) -> None:
        """What goes `into` a buffer has no colour, and is as wide as a forum post."""
        from rich.console import Console
        from rich.text import Text

        self.console = Console(highlight=False, markup=False, emoji=False, stderr=stderr)
        if into:
            self.console = Console(highlight=False, markup=False, emoji=False, file=into, width=78, color_system=None)
        self.width = min(self.console.width, WIDEST)
        self._text = Text()

    def __enter__(self) -> Page:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self._flush()

    def line(self, text: str = "", indent: int = 0, style: str = "", lead: str = "", lead_style: str = "bold") -> None:
        """A paragraph. Its `lead` stands out, and later lines hang under the text."""
        hang = " " * (indent + (len(lead) if lead.endswith(" ") else 2))
        # What a reader may want to copy stays on one line.
        glued = _CODE.sub(lambda code: code[0].replace(" ", _GLUE), printable(lead + text))
        lines = wrap(
            glued,
            max(self.width, len(hang) + 20),
            initial_indent=" " * indent,
            subsequent_indent=hang,
            break_on_hyphens=False,
            break_long_words=False,
        )
        paragraph, split = "\n".join(lines).replace(_GLUE, " "), indent + len(lead)
        self._text.append(paragraph[:indent])
        self._text.append(paragraph[indent:split], lead_style)
        self._text.append(paragraph[split:], style)
        self._text.append("\n")

    def prose(self, text: str) -> None:
        """A paragraph whose lines all start at the margin."""
        self.verbatim("\n".join(wrap(printable(text), self.width, break_on_hyphens=False)), 0)

    def verbatim(self, text: str, indent: int) -> None:
        """Lines that a reader may copy into a file, and so are never wrapped."""
        self._text.append("".join(f"{' ' * indent}{printable(line)}\n" for line in text.splitlines()))

    def items(self, items: list[str], indent: int) -> None:
        """A comma list that never breaks inside an item."""
        lines = wrap(
            ", ".join(item.replace(" ", _GLUE) for item in items), max(self.width - indent, 20), break_on_hyphens=False
        )
        for line in lines:
            self.line(line.replace(_GLUE, " "), indent)

    def draw(self, drawing: RenderableType, indent: int = 0) -> None:
        from rich.segment import Segment, Segments

        self._flush()
        options = self.console.options.update_width(self.console.width - indent)
        lines = self.console.render_lines(drawing, options, pad=False)
        margin = Segment(" " * indent)
        segments = (segment for line in lines for segment in (margin, *line, Segment.line()))
        # A no-break space only controls wrapping, which is done. A Windows pipe would show it as another character.
        spaced = (segment._replace(text=segment.text.replace("\N{NO-BREAK SPACE}", " ")) for segment in segments)
        self.console.print(Segments(spaced), end="")

    def _flush(self) -> None:
        self.console.print(self._text, end="", soft_wrap=True)
        self._text = self._text.blank_copy()
