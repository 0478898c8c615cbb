"""Prints a command's result together with the notices on how the file's log was replayed."""

from collections.abc import Callable
from typing import Any

from referee.cli.output import Page, print_json
from referee.core.errors import Unsettled
from referee.core.log_replay import Replay


def write_notices(page: Page, replay: Replay) -> None:
    for notice in replay.list_notices():
        page.line(notice, style="yellow")


def print_report(replay: Replay, report: dict[str, Any] | Callable[[Page], None]) -> None:
    """Print `report`, which is JSON data or a function that writes text. Raise Unsettled if a logged move depends."""
    if isinstance(report, dict):
        print_json(report | replay.to_json())
    else:
        with Page() as page:
            report(page)
            write_notices(page, replay)
    if isinstance(replay.error, Unsettled):
        raise replay.error
