"""Reading feature files. What Gherkin would drop without a word is an error here, so that all that is written runs."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, cast

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from referee.clarify.phrases import find, lookup
from referee.core import files, shipped
from referee.core.catalogue import catalogue
from referee.core.errors import BadInput, quoted
from referee.core.examples import Step
from referee.core.mending import tidy
from referee.core.words import Vocabulary
from referee.games import GAMES, NAMES

MAX_STEPS = 100_000
MAX_FILLED = 50_000_000
_IGNORED_PREFIXES = (".", "__MACOSX", "~$")
_KINDS = {"Context": "given", "Action": "when", "Outcome": "then"}
_HEADS = Vocabulary("heading", ["Feature", "Rule", "Background", "Example", "Examples", "Scenario", "Scenario Outline"])
_KEYWORDS = Vocabulary("keyword", ["Given", "When", "Then", "And", "But"])
Node = Mapping[str, Any]


class Claim(NamedTuple):
    name: str
    file: str
    line: int
    steps: list[Step]
    rules: list[str]
    """Those that it is tagged with."""
    folder: Path

    def where(self, line: int = 0) -> str:
        return f"{self.file}, line {line or self.line}"


def gather(names: Sequence[str]) -> list[Claim]:
    """From files, folders and shipped names such as `survive/boats`; or all that are shipped."""
    found: dict[str, tuple[str, str]] = {}
    for name in names or GAMES:
        for path, label in _files(name):
            found.setdefault(os.path.realpath(path), (path, label))
    return [
        claim for path, label in found.values() for claim in read(files.read(path, "feature"), label, Path(path).parent)
    ]


def _find_feature_files(directory: Path) -> Iterator[Path]:
    """Yield the feature files below `directory`, except hidden ones and the metadata of archivers and editors."""
    for parent, directory_names, file_names in directory.walk():
        directory_names[:] = [name for name in directory_names if not name.startswith(_IGNORED_PREFIXES)]
        paths = (parent / name for name in file_names if not name.startswith(_IGNORED_PREFIXES))
        yield from (path for path in paths if path.suffix.lower() == ".feature" and not path.is_dir())


def _files(name: str) -> list[tuple[str, str]]:
    """Each with the name to show for it."""
    if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        inside = sorted(_find_feature_files(Path(name)))
        if not inside:
            raise BadInput("The folder has no .feature file.", "Name a file, or another folder.", name)
        return [(str(path), str(path)) for path in inside]
    if name == files.STDIN or os.path.lexists(name):
        return [(name, files.label(name))]
    own = {f"{game}/{path.stem}": path for game in GAMES for path in shipped.features(game)}
    known = Vocabulary("file", own)
    if picked := [key for key in own if key.startswith(f"{NAMES.get(name)}/") or key == known.get(name)]:
        return [(str(own[key]), key) for key in picked]
    close = Vocabulary("file", [*own, *GAMES]).nearest(name, 0.75)
    raise BadInput("There is no such file or folder.", f"Did you mean `{close}`?" if close else "Check the name.", name)


def read(text: str, label: str, folder: Path = Path()) -> list[Claim]:
    lines = _mended(re.split(r"\r\n?|\n", tidy(text)))
    try:
        document = Parser().parse("\n".join(lines))
    except CompositeParserException as error:
        raise _malformed(error.errors[0], lines).at(f"{label}, line {_line_of(error.errors[0], lines)}") from None
    reader = _Reader(label, lines)
    for node in _nodes(document.get("feature", {})):
        reader.check(node)
    claims = [reader.claim(each, folder) for each in Compiler().compile(cast(Any, {**document, "uri": label}))]
    if not claims:
        advice = "Write `Feature:`, then `Example:` and its steps; `referee check --gherkin` prints one."
        raise BadInput("The file has no example.", advice, f"{label}, line 1")
    return claims


def _mended(lines: list[str]) -> list[str]:
    """Letter case in a keyword makes no difference, nor does the fence of a forum post. Every line keeps its number."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if len(filled) > 1 and all(lines[index].strip().startswith("```") for index in (filled[0], filled[-1])):
        lines[filled[0]] = lines[filled[-1]] = ""
    fence = ""
    for index, line in enumerate(map(str.strip, lines)):
        if fence or line.startswith(('"""', "```")):
            fence = line[:3] if not fence else "" if line.startswith(fence) else fence
        elif (head := re.match(r"([A-Za-z ]{4,20}):(.*)", line)) and head[1].strip().title() in _HEADS.words:
            lines[index] = f"{head[1].strip().title()}:{head[2]}"
        elif (
            (word := re.match(r"(\w+)\s+(.*)", line))
            and word[1].title() in _KEYWORDS.words
            and lookup(_spaced(word[2]))
        ):
            lines[index] = f"{word[1].title()} {word[2]}"
    return lines


def _spaced(text: str) -> str:
    return " ".join(text.split()).removesuffix(".")


def _line_of(error: Any, lines: list[str]) -> int:
    fences = [number for number, line in enumerate(lines, 1) if line.strip().startswith('"""')]
    return int(fences[-1] if len(fences) % 2 else min(error.location["line"], len(lines)))


def _malformed(error: Any, lines: list[str]) -> BadInput:
    line = lines[_line_of(error, lines) - 1].strip()
    first = line.partition(":")[0] if ":" in line[:20] else line.partition(" ")[0]
    if line.startswith('"""'):
        return BadInput(
            "This block is not closed, or follows no step.", 'Put it under its step, between two `"""` lines.'
        )
    if not any(each.startswith("Feature:") for each in lines[: _line_of(error, lines)]):
        return BadInput("No `Feature:` line comes before this.", "Start the file with one, such as `Feature: Sailing`.")
    if line.startswith("Feature:"):
        return BadInput("A second `Feature:` starts here.", "Keep one in a file.")
    if line.startswith("|"):
        return BadInput("This row does not fit.", "Give each row under `Examples:` as many cells as the first.")
    close = _KEYWORDS.nearest(line.partition(" ")[0], 0.5) or _HEADS.nearest(first)
    advice = f"Did you mean `{close}`?" if close and close != first else "Start a step with Given, When, Then or And."
    return BadInput(f"{quoted(line)} cannot stand here." if line else "The file ends too soon.", advice)


def _nodes(node: Node) -> Iterator[Node]:
    """The feature, and each rule, background, example and table in it."""
    if node:
        yield node
        yield from node.get("examples", ())
        for child in node.get("children", ()):
            yield from _nodes(next(iter(child.values())))


def _filled_size(example: Node) -> int:
    """An upper bound on its text for all rows. A cell may itself name a later column, which multiplies."""
    steps = [(step["text"], step.get("docString"), step.get("dataTable")) for step in example["steps"]]
    text, size = f"{example['name']} {steps}", 0
    named = text.count("<")
    for table in example["examples"]:
        for row in table["tableBody"]:
            length, marks = len(text), named
            for cell in (cell["value"] for cell in row["cells"]):
                length, marks = length + marks * len(cell), min(marks * (1 + cell.count("<")), MAX_FILLED)
            size += length
    return size


class _Reader:
    def __init__(self, label: str, lines: list[str]) -> None:
        self.label, self.lines = label, lines
        self.numbers: dict[str, int] = {}
        """The line of each step, example, row and tag, by Gherkin's id for it."""
        self.background = self.steps = self.size = 0

    def at(self, line: int) -> str:
        return f"{self.label}, line {line}"

    def check(self, node: Node) -> None:
        line = node["location"]["line"]
        parts = [node, *node.get("steps", ()), *node.get("tableBody", ()), *node.get("tags", ())]
        self.numbers |= {part["id"]: part["location"]["line"] for part in parts if "id" in part}
        for words in filter(None, map(str.strip, node["description"].split("\n"))):
            self._check_prose(words, line, "steps" in node or "tableBody" in node)
        self._check_repeats(node.get("steps", ()))
        if "tableBody" in node and not node["tableBody"]:
            raise BadInput("This table has no rows.", "Add a row under its heading.", self.at(line))
        if "examples" in node:
            rows = sum(len(table["tableBody"]) for table in node["examples"]) or 1
            self.steps += rows * (len(node["steps"]) + self.background + 1)
            self.size += _filled_size(node)
        elif "steps" in node:
            self.background += len(node["steps"])
        if self.steps > MAX_STEPS:
            raise BadInput(f"The file's examples come to over {MAX_STEPS:,} steps.", "Split the file.", self.at(line))
        if self.size > MAX_FILLED:
            cause = f"The file's tables fill its examples out to over {MAX_FILLED // 1_000_000} MB."
            raise BadInput(cause, "Split the file, or shorten the cells.", self.at(line))

    def _check_repeats(self, steps: Sequence[Node]) -> None:
        """A later line for a place replaces a background's. Within one example it would drop pieces unnoticed."""
        typed: set[str] = set()
        for step in steps:
            if subject := re.match(r"\S+ (has|holds) ", _spaced(step["text"]).lower()):
                if subject[0] in typed:
                    cause = f"An earlier step says what {subject[0].strip()} too."
                    raise BadInput(cause, "Give all of it in one step.", self.at(step["location"]["line"]))
                typed.add(subject[0])

    def _check_prose(self, words: str, after: int, before_steps: bool) -> None:
        """Gherkin takes a misspelt heading or keyword for a description, with all the steps that follow it."""
        first, _, rest = _spaced(words).partition(" ")
        if lookup(rest) and _KEYWORDS.get(first):
            cause, advice = "This step is under no example.", "Put an `Example:` line above it, and check its colon."
        elif lookup(rest) and (close := _KEYWORDS.nearest(first, 0.5)):
            cause, advice = f"{quoted(first)} is not a keyword.", f"Did you mean `{close}`?"
        elif before_steps and (words.startswith("|") or lookup(_spaced(words))):
            cause, advice = f"{quoted(words)} has no keyword.", "Start a step with Given, When or Then."
        elif before_steps and (close := _KEYWORDS.nearest(first, 0.75)):
            cause, advice = f"{quoted(words)} is not a step.", f"Write `{close}` and a step; `--steps` lists them."
        elif ":" in words and (close := _HEADS.nearest(words.partition(":")[0], 0.7)):
            cause, advice = f"{quoted(words.partition(':')[0])} is not a heading.", f"Did you mean `{close}:`?"
        else:
            return
        line = next(number for number, text in enumerate(self.lines, 1) if number > after and text.strip() == words)
        raise BadInput(cause, advice, self.at(line))

    def claim(self, pickle: Node, folder: Path) -> Claim:
        line, steps = self.numbers[pickle["astNodeIds"][-1]], list[Step]()
        for node in pickle["steps"]:
            number, block = self.numbers[node["astNodeIds"][0]], node.get("argument", {})
            phrase = lookup(text := _spaced(node["text"]))
            kind = _KINDS.get(node["type"]) or (phrase.kind if phrase else "given")
            try:
                steps.append(
                    _checked(Step(kind, text, block.get("docString", {}).get("content"), number), block, steps)
                )
            except BadInput as error:
                raise error.at(self.at(number)) from None
        if not any(step.kind == "then" for step in steps):
            raise BadInput("This example claims nothing.", "Add a step such as `Then it is legal`.", self.at(line))
        tags = [(tag["name"][1:], self.at(self.numbers[tag["astNodeId"]])) for tag in pickle["tags"]]
        rules = [rule for name, where in tags if (rule := _tagged_rule(name, where))]
        return Claim(pickle["name"] or f"The example on line {line}", self.label, line, steps, rules, folder)


def _checked(step: Step, block: Node, before: list[Step]) -> Step:
    phrase = find(step)
    if phrase.takes_block and not step.docstring:
        raise BadInput("No position follows.", 'Put it under this step, between two `"""` lines.')
    if block and (not phrase.takes_block or "dataTable" in block):
        raise BadInput("This step takes nothing on the lines below it.", "A table of cases goes under `Examples:`.")
    if step.kind == "given" and before and before[-1].kind != "given":
        raise BadInput("A Given comes after a When or a Then.", "Put it first, or start another example.")
    return step


def _tagged_rule(tag: str, where: str) -> str | None:
    """A tag that starts with a game's name is a rule's id. Any other is the writer's own, and means nothing here."""
    name, dot, _ = tag.partition(".")
    game = dot and (NAMES.get(name) or NAMES.nearest(name, 0.75))
    try:
        return catalogue(game).find(tag) if game else None
    except BadInput as error:
        raise error.at(where) from None
