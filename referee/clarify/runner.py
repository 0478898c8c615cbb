"""Running claims through pytest-bdd, in a folder of its own, so that nothing beside the user's files is run or read."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import pytest_bdd.plugin

from referee.clarify import steps
from referee.clarify.claims import Claim
from referee.clarify.trial import Trial
from referee.core.examples import written

Done = Callable[[Claim, Trial, BaseException | None], None]

_OPTIONS = ["--noconftest", "--disable-plugin-autoload", "--assert=plain", "--import-mode=importlib", "--capture=no"]
_UNUSED = ["cacheprovider", "stepwise", "terminal", "logging", "faulthandler", "junitxml", "pastebin", "doctest"]
_UNUSED += ["unraisableexception"]  # It would run a full collection of garbage.
_MODULE = "import pytest_bdd\npytest_bdd.scenarios('claims.feature')\n"


class _Run:
    """A pytest plugin. It hands on each claim with its trial, and with what stopped that."""

    def __init__(self, claims: Sequence[Claim], games: int | None, done: Done) -> None:
        self.waiting, self.games, self.done = iter(claims), games, done
        self.finished = 0
        self.crash: BaseException | None = None

    @pytest.fixture
    def trial(self) -> Trial:
        self.claim = next(self.waiting)
        self.running = Trial(folder=self.claim.folder, games=self.games)
        return self.running

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        error = None
        try:
            yield
        except Exception as raised:
            error = raised
        try:
            self.done(self.claim, self.running, error)
        except Exception as crash:
            self.crash = crash
            pytest.exit("A claim could not be reported.")
        self.finished += 1


class _ModuleCollector:
    """A pytest plugin that collects one module. In a path argument, pytest would read `[` and `::` as selectors."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        session.items = list(session.genitems(pytest.Module.from_parent(session, path=self.path)))
        return True


@contextmanager
def _without(*names: str) -> Iterator[None]:
    kept = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(kept)


def run(claims: Sequence[Claim], done: Done, games: int | None = None) -> None:
    # pytest-bdd keeps one example of a name, and would read a tag such as `@skip` as pytest's. So it gets a clean copy.
    lines = ["Feature: Claims"]
    for index, claim in enumerate(claims):
        lines += [*(f"@{rule}" for rule in claim.rules), f"Example: claim {index}", *written(claim.steps)]
    plugin = _Run(claims, games, done)
    with TemporaryDirectory() as name, _without("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        folder = Path(name)
        (folder / "claims.feature").write_text("\n".join(lines), encoding="utf-8")
        (folder / "pytest.ini").touch()
        # Python keeps a module by its name, so a second run in one process needs another.
        (module := folder / f"test_{folder.name}.py").write_text(_MODULE)
        unused = [word for builtin in _UNUSED for word in ("-p", f"no:{builtin}")]
        arguments = ["-c", str(folder / "pytest.ini"), *_OPTIONS, *unused]
        code = pytest.main(arguments, plugins=[pytest_bdd.plugin, steps, plugin, _ModuleCollector(module)])
    if plugin.crash:
        raise plugin.crash
    if code == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if plugin.finished != len(claims):
        raise RuntimeError(f"pytest ran {plugin.finished} of {len(claims)} examples, and exited with {code}.")
