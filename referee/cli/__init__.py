"""The `referee` command. It holds no rule, and no wording of one."""

import atexit
import gc
import os
import sys


def collect_seldom() -> None:
    """A command is mostly imports, which make no garbage."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def main() -> None:
    collect_seldom()
    from referee.cli.output import is_output_error, report_internal_error
    from referee.cli.stream_encoding import configure_streams

    configure_streams()
    try:
        from referee.cli.app import app

        app(prog_name="referee")
    except Exception as error:
        if not (isinstance(error, OSError) and is_output_error(error)):
            sys.exit(report_internal_error(error))
        print(f"The output cannot be written: {error.strerror}.", file=sys.stderr, flush=True)
        os._exit(2)
