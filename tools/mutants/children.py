"""Running a game's code in forked children, so that no mutant reaches the disk or another run."""

import os
import pickle
import resource
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

import referee.games

Lines = set[tuple[str, int]]
MOST_BYTES = 2**31


class Package(MetaPathFinder, Loader):
    """A game's modules, imported from memory."""

    def __init__(self, game: str) -> None:
        self.game, self.name = game, f"referee.games.{game.replace('-', '_')}"
        self.folder = Path(referee.games.__file__).parent / game.replace("-", "_")
        self.sources = {path: path.read_text(encoding="utf-8") for path in sorted(self.folder.glob("*.py"))}
        self.code: dict[Path, CodeType] = {path: compile(text, path, "exec") for path, text in self.sources.items()}
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        file = self.folder / f"{name.rpartition('.')[2]}.py"
        return spec_from_file_location(name, file, loader=self) if name == f"{self.name}.{file.stem}" else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code[Path(module.__file__ or "")], vars(module))

    def load(self) -> None:
        """Import the game afresh, so that its tables and memos are built by the code in hand."""
        for name in [name for name in sys.modules if name.startswith(self.name)]:
            del sys.modules[name]
        referee.games.find_game.cache_clear()
        referee.games.find_game(self.game)


@contextmanager
def traced(paths: Iterable[Path]) -> Iterator[Lines]:
    """The lines of those files that run."""
    files = set(map(str, paths))
    ran: Lines = set()

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        ran.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
    try:
        yield ran
    finally:
        sys.settrace(None)


def allow(seconds: float) -> None:
    """End this child after that much more processor time, which a busy machine does not use up."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def forked[T, R](work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R | None]:
    """Each item's result from a child of its own, in order. It is None if the child raised or ran out of time."""
    running: deque[tuple[int, int]] = deque()

    def oldest() -> R | None:
        child, pipe = running.popleft()
        with os.fdopen(pipe, "rb") as stream:
            sent = stream.read()
        os.waitpid(child, 0)
        return pickle.loads(sent) if sent else None

    for item in items:
        if len(running) == jobs:
            yield oldest()
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
                result = work(item)
                allow(0)
                with os.fdopen(writing, "wb") as stream:
                    pickle.dump(result, stream)
            finally:
                os._exit(0)
        os.close(writing)
        running.append((child, reading))
    while running:
        yield oldest()
