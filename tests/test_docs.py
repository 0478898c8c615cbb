"""The commands and examples in the docs are run as they are shown."""

import doctest
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from referee.cli.app import COMMANDS
from referee.core.catalogue import catalogue
from referee.core.readings import offered
from referee.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, run, photo):
    text = page.read_text(encoding="utf-8")
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if language == "yaml":
            Path(name := block.split()[1]).write_text(block)
            assert run("show", name).code == 0
        elif language == "python":
            exec(block, {})
        elif language == "gherkin":
            named = block.startswith("# ")
            Path(name := block.split()[1] if named else "page.feature").write_text(block)
            assert named or run("verify", name).code == 0
        elif language == "console":
            for command, shown in re.findall(r"^\$ referee (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                typed = "".join(re.findall(r"^(?:answer)?> (.*\n)", shown, re.MULTILINE))
                out = run("", *shlex.split(command), stdin=typed).out
                assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), out
        elif language == "sh":
            targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
            assert set(re.findall(r"^make ([\w-]+)", block, re.MULTILINE)) <= set(targets)
    for target in re.findall(r"\]\(([\w/.]+)[#)]", text):
        assert (page.parent / target).exists()


def test_every_command_is_in_the_manual():
    text = (ROOT / "docs" / "commands.md").read_text()
    assert [command.__name__ for command, _ in COMMANDS if f"| `{command.__name__} " not in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_has_its_readings_and_its_count_of_sources(game):
    text = (ROOT / "docs" / f"{game}.md").read_text()
    for reading in offered(game).values():
        assert f"| `{reading.name}` | `{reading.default}` |" in text
        assert not reading.guide or f"`{reading.guide}`\\*" in text
    for source, count in Counter(rule.main.source for rule in catalogue(game)).items():
        assert f"| `{source}` | {count} |" in text
