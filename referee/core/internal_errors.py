"""The one-line report of an exception that is a defect in the referee, and not in its input."""

import os
from pathlib import Path
from traceback import extract_tb

from referee.core.errors import printable

TRACEBACK_VARIABLE = "REFEREE_TRACEBACK"
MAX_MESSAGE_LENGTH = 160


def describe_internal_error(error: Exception) -> str:
    """Return one line on `error`. Raise `error` instead if the environment variable `TRACEBACK_VARIABLE` is set."""
    if os.environ.get(TRACEBACK_VARIABLE):
        raise error
    frame = extract_tb(error.__traceback__)[-1]
    message = " ".join(str(error).split())[:MAX_MESSAGE_LENGTH]
    return printable(
        f"Internal error: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}: {message} "
        f"(This is a defect in the referee, not a ruling. {TRACEBACK_VARIABLE}=1 shows the traceback.)"
    )
