"""Fallback spellings for characters that a standard stream's encoding lacks."""

import codecs
import sys

from referee.core.mending import tidy

_ERROR_HANDLER = "referee.transliterate"


def _transliterate(error: UnicodeError) -> tuple[str | bytes, int]:
    """Replace a typographic character with its ASCII equivalent, and any other with a backslash escape."""
    if not isinstance(error, UnicodeEncodeError):
        return codecs.backslashreplace_errors(error)
    return tidy(error.object[error.start]).encode("ascii", "backslashreplace").decode(), error.start + 1


def configure_streams() -> None:
    """Keep the standard streams from raising UnicodeError in an ASCII locale or a legacy code page."""
    codecs.register_error(_ERROR_HANDLER, _transliterate)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors=_ERROR_HANDLER)
