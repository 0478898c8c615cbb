"""Reading a line: at a terminal with completion, or from a pipe."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from referee.cli.output import Page
from referee.core.document import MAX_BYTES


def read_line(prompt: str) -> str:
    """Raises EOFError when the input ends. What comes from a pipe is echoed, so that the output reads as a dialogue."""
    if not sys.stdin:
        raise EOFError
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` its editing keys)
        return input(prompt)
    sys.stdout.flush()
    line = sys.stdin.buffer.readline(MAX_BYTES).decode("utf-8-sig", errors="replace")
    if not line:
        raise EOFError
    with Page() as page:
        page.line(line.strip()[:200], lead=prompt)
    return line


def reader(completions: Callable[[str], Iterable[str]]) -> Callable[[str], str]:
    """`completions` gives whole lines for the start of one. Ctrl-C drops the line, and on an empty one leaves."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import Completer, Completion
    from prompt_toolkit.document import Document

    class Lines(Completer):
        def get_completions(self, document: Document, complete_event: object) -> Iterator[Completion]:
            typed = document.text_before_cursor
            return (Completion(line, -len(typed)) for line in completions(typed))

    session: PromptSession[str] = PromptSession(
        completer=Lines(), complete_while_typing=False, reserve_space_for_menu=4
    )

    def read(prompt: str) -> str:
        try:
            return session.prompt(prompt)
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                raise
            return ""

    return read
