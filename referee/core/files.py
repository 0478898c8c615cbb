"""Reading users' files, and writing them so that a crash loses nothing."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from yaml.reader import Reader, ReaderError

from referee.core import shipped
from referee.core.document import MAX_BYTES, too_large
from referee.core.errors import BadInput
from referee.core.words import Vocabulary

STDIN = "-"


def locate(name: str) -> Path:
    """The user's file of that name or, failing that, the shipped scenario."""
    if os.path.lexists(name):
        return Path(name)
    scenarios = shipped.scenarios()
    short = [scenario.partition("/")[2] for scenario in scenarios]
    names = Vocabulary(
        "scenario", scenarios, {s: full for s, full in zip(short, scenarios, strict=True) if short.count(s) == 1}
    )
    # Without its game, a scenario's name is only suggested: it may be a slip for the user's own file.
    if "/" in name and (found := names.get(name.removesuffix(".yaml"))):
        return scenarios[found]
    if close := names.nearest(name[:80]):
        raise BadInput("There is no such file or scenario.", f"Did you mean `{close}`?", name)
    raise BadInput("There is no such file.", "Check the name, or pick a dispute from `referee scenarios`.", name)


def read(name: str, kind: str = "position") -> str:
    """A file's text, with its own line ends and byte-order mark."""
    try:
        if name == STDIN:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with locate(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"It cannot be read: {error.strerror}.", f"Name a {kind} file.", label(name)) from None
    return decode_text(data, label(name))


class _Decoder(Reader):
    """PyYAML's decoder: UTF-16 after a byte-order mark, and otherwise UTF-8."""

    def check_printable(self, data: str) -> None:
        """Accept control characters. The parser removes some, and reports the others with their line."""


def decode_text(data: bytes, name: str) -> str:
    """Return the text of the file `name`, with its own line ends and byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_large(name)
    try:
        return str(_Decoder(data).prefix(len(data) + 1)).removesuffix("\0")
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        cause = f"The text is not {error.encoding.upper()}."
        raise BadInput(cause, "Save the file as UTF-8.", f"{name}, line {line}") from None


def label(name: str) -> str:
    return "standard input" if name == STDIN else name


def make_room(folder: Path, paths: Iterable[Path], replace: bool) -> None:
    """Refuse a batch of files before any of it is written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"The folder cannot be made: {error.strerror}.", "Choose another name.", str(folder)) from None
    for path in () if replace else paths:
        if os.path.lexists(path):
            raise _exists(path)


def _exists(path: Path) -> BadInput:
    return BadInput("That file exists.", "Choose another name, or add --force to replace it.", str(path))


def check_target(path: Path, replace: bool) -> None:
    """Refuse a file that `write` would, before the work that goes into it."""
    if str(path) == STDIN:
        raise BadInput("`-` is not a file to write.", "Give a file's name.")
    target = Path(os.path.realpath(path))
    if os.path.lexists(target) and not replace:
        raise _exists(path)
    if os.path.lexists(target) and not (target.is_file() and os.access(target, os.W_OK)):
        raise BadInput("That is not a file that can be written.", "Choose another name.", str(path))
    if not os.path.lexists(target.parent):
        raise BadInput("It cannot be written: there is no such folder.", "Make the folder first.", str(path))


def write(path: Path, text: str | bytes, replace: bool, unless_changed_from: str | None = None) -> None:
    """Write the whole text, as UTF-8, or nothing. A file that is there stays unless `replace` is set."""
    check_target(path, replace)
    try:
        target = Path(os.path.realpath(path))
        exists = target.exists()
        draft = target.with_name(f".referee-{os.urandom(6).hex()}")
        try:
            # Created with the old file's mode, since a position can hold secrets.
            mode = target.stat().st_mode & 0o777 if exists else 0o666
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(text.encode() if isinstance(text, str) else text)
                file.flush()
                os.fsync(file.fileno())
            if exists:
                draft.chmod(mode)
            with _alone_in(target.parent):
                if unless_changed_from is not None and read(str(target)) != unless_changed_from:
                    raise BadInput("The file changed meanwhile, so nothing was written.", "Try again.", str(path))
                draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        advice = "Nothing was changed; check the folder and the space left."
        raise BadInput(f"It cannot be written: {error.strerror}.", advice, str(path)) from None


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Keep another referee from writing between a file's last check and its replacement."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
