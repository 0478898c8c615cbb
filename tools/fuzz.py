"""Fuzz the readers of positions, moves and cards with mutants of the shipped ones.

A finding is one of these:

- an exception other than BadInput, or an input that takes too long;
- an accepted position, view or move that does not round-trip;
- a junk word, a changed number, or an inserted or deleted word of the game that is accepted and makes no difference;
- a result that changes when the players get names in other scripts.

`redundant_words.yaml` declares the words that may make no difference.
"""

import argparse
import io
import json
import re
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import accumulate, count, islice, takewhile
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from xml.etree import ElementTree

import hypothesis
from hypothesis import strategies
from rich.console import Console
from word_edits import generate_word_edits, is_redundant

import referee
from referee import BadInput
from referee.clarify.cases import acted_out
from referee.core import shipped
from referee.core.examples import examples
from referee.core.game import HasCards, HasIcons, HasModules
from referee.core.listing import listing
from referee.core.position import Position, spell
from referee.core.readings import defaults
from referee.core.record import Record
from referee.core.seats import seat_names
from referee.core.simulate import seeded_game
from referee.games import GAMES, find_game
from referee.teach.lessons import filed

SLOW = 5
"""Seconds of processor time for one load, drawing, listing, ruling, score or dump."""
MANY_UNNAMED_TRAITS = 3
"""From this many in a position of Oceans, a timeout is a known limit: the cost is exponential in their number."""
INSERTION_COUNT = 6
"""Words of the game that are inserted into each checked move or value, one at a time."""
JUNK = "zorblax"
NAMES = (
    "\u092a\u094d\u0930\u093f\u092f\u093e",
    "i\u0307pek",
    "jean-luc",
    "o'brien",
    "\U00020bb7\u7530",
    "an-li",
    "\u0639\u0644\u06cc\u200c\u0631\u0636",
)
"""Player names in canonical form: with combining marks, a hyphen, an apostrophe, a filler word and a join control."""
PIECES = (r"(?s).", r"\w+|\s+|.", r"\w+|\s+|.", r"\S+\s*|\s+", r".*\n|.+")
"""What an edit works on: characters, tokens, words or lines."""
NUMBERS = ("0", "1", "2", "3", "5", "9", "10", "010", "21", "99", "100", "9999", "-1", "1.5", "1e3", "two", "9" * 5000)
MARKS = (
    *" \t\n\r,;:.?#-+*&!|>=<()[]{}'\"/\\%@`~_\0\x1b\x85\xa0\xb2\xbd\xdf\xe9\u0130\u0663\u2028\u202e\ufeff\uffff\ud800",
    *(": ", "\n  ", "\n- ", "\n---\n", " or ", " and ", " x2", " or more", " to ", "none", "null", "no ", "[b]", "{0}"),
)


class Case(NamedTuple):
    game: str
    text: str
    moves: tuple[str, ...] = ()


class Finding(Exception):
    """Its first argument is the same for all faults of one kind."""


class KnownTimeout(Finding):
    """It is printed and counted, and does not fail the run."""


class TooSlow(BaseException):
    """No handler in the referee catches it."""


# Real inputs


@cache
def sources(game: str) -> list[Callable[[], Case]]:
    """Each makes its case when it is first picked, since replaying every example takes a minute."""

    def scenario(path: Path) -> Case:
        text = path.read_text(encoding="utf-8")
        return Case(game, re.sub(r"(?m)^(  - .*\n){30,}", lambda log: "".join(log[0].splitlines(True)[:30]), text))

    def outcome(rule: str, index: int) -> Case:
        """The middle of a turn has keys that nobody types."""
        legal = [ruling for ruling in acted_out(examples(game)[rule][index]).rulings if ruling.verdict == "legal"]
        return Case(game, legal[-1].after.dumps()) if legal else example(rule, index)

    def example(rule: str, index: int) -> Case:
        trial = acted_out(examples(game)[rule][index])
        moves = [*(moves for _, moves in trial.earlier), *(str(ruling.attempt) for ruling in trial.rulings)]
        typed = [step.text.split('"')[1] for step in examples(game)[rule][index].parsed() if _is_move(step.text)]
        text = "\n".join([trial.text.rstrip("\n"), *trial.lines, ""])
        if not _is_accepted(text):
            with suppress(BadInput):
                text = trial.typed.dumps()
        return Case(game, text, ("; ".join(moves), *typed) if moves else ())

    def midgame(seed: int) -> Case:
        found, chance = find_game(game), Random(seed)
        modules = chance.choice(found.modules) if isinstance(found, HasModules) and seed % 4 else ""
        played = seeded_game(found, 2 + seed % 3, seed, defaults(game), modules)
        *_, position = islice(played, chance.randint(1, 150))
        return Case(game, (position.view(position.players[0]) if seed % 3 else position).dumps())

    def lazily(make: Callable[..., Case], *arguments: object) -> Callable[[], Case]:
        return cache(lambda: make(*arguments))

    tasks = [task for lesson in filed(game) for task in lesson.tasks if task.position]
    return [
        *(lazily(scenario, path) for name, path in shipped.scenarios().items() if name.startswith(f"{game}/")),
        *(lazily(example, rule, index) for rule, found in examples(game).items() for index in range(len(found))),
        *(lazily(outcome, rule, 0) for rule in examples(game)),
        *(lazily(Case, game, f"game: {game}\n{task.position}", tuple(task.solution)) for task in tasks),
        *(lazily(midgame, seed) for seed in range(24)),
    ]


def _is_move(step: str) -> bool:
    return bool(re.search(r'(?:tries|the move is) ".*"', step))


def _is_accepted(text: str) -> bool:
    with suppress(BadInput):
        return bool(referee.loads(text))
    return False


def real_case(game: str, chance: Random) -> Case:
    return chance.choice(sources(game))()


@cache
def card_texts(game: str) -> list[tuple[str, str, str]]:
    """The name, kind and description of each shipped card; and each icon, as a card of its own."""
    found = find_game(game)
    assert isinstance(found, HasCards)
    cards = [(card.name.lower(), card.kind, card.says) for card in found.card_texts()]
    if isinstance(found, HasIcons):
        words = (icon.words.replace("EFFECT", "raise N").replace("TYPE", "shark bay") for icon in found.icons())
        cards += [("sea witch", "icon", each.replace("N", "2")) for each in words]
    return cards


# Mutation


def mutated(text: str, other: str, odd: str, chance: Random) -> str:
    """One edit, by characters, tokens or lines. `other` is another real input to borrow from."""
    split = re.compile(chance.choice(PIECES)).findall
    parts, borrowed = split(text) or [""], split(other) or [""]
    at, to = chance.randrange(len(parts)), chance.randrange(len(parts))
    numbers = [index for index, part in enumerate(parts) if part.isdigit()]
    match chance.choices(range(10), [4, 2, 2, 4, 4, 3, 1, 3, 1, 0.1])[0]:
        case 0:
            del parts[at : at + chance.choice([1, 1, 2])]
        case 1:
            parts.insert(to if chance.random() < 0.5 else at, parts[at])
        case 2:
            parts[at], parts[to] = parts[to], parts[at]
        case 3:
            parts[at] = chance.choice(borrowed)
        case 4:
            start = chance.randrange(len(borrowed))
            parts[at:at] = borrowed[start : start + chance.randint(1, 3)]
        case 5:
            parts[at : at + chance.randint(0, 1)] = [chance.choice(MARKS)]
        case 6:
            parts[at : at + chance.randint(0, 1)] = [odd]
        case 7:
            parts[chance.choice(numbers or [at])] = chance.choice([*NUMBERS, "?", "?"])
        case 8:
            parts[at] = chance.choice([parts[at].upper(), parts[at].lstrip(), f"  {parts[at]}"])
        case _:
            # A long run finds patterns that backtrack.
            run = chance.choice(["".join(parts[at : at + chance.randint(1, 3)]), chance.choice(MARKS)])
            parts.insert(at, run * (chance.choice([300, 5000, 200_000]) // max(len(run), 1)))
    return "".join(parts)


def replace_with_unknown(text: str, rng: Random) -> str:
    """Return `text` with `?` in place of one value, one item of a comma list, or all the lines under one key."""
    pattern = rng.choice([r"(?<=[:-] ).+", r"(?<=[:,-] )[^,:\n]+(?=,|$)", r"(?<=:)(?:\n +.*)+"])
    values = list(re.finditer(pattern, text, re.MULTILINE))
    if not values:
        return text
    value = rng.choice(values)
    return f"{text[: value.start()].rstrip(' ')} ?{text[value.end() :]}"


def edited(text: str, other: str, odd: str, chance: Random) -> str:
    for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2, 4])):
        text = mutated(text, other, odd, chance)
    return text


def spoiled(line: str, chance: Random) -> Iterator[tuple[str, str]]:
    """The line with a junk word in it, and with one of its numbers changed."""
    if edges := [match.start() for match in re.finditer(r"(?<=[\w)?])(?=[ ,)]|$)|(?<=[( ])(?=[\w?])", line)]:
        at = chance.choice(edges)
        yield "a junk word", f"{line[:at]}{f' {JUNK}' if line[at - 1] not in '( ' else f'{JUNK} '}{line[at:]}"
    if numbers := list(re.finditer(r"(?<![0-9])[0-9]{1,3}(?![0-9])", line)):
        number = chance.choice(numbers)
        # A range of population is cut to what the board holds, so a higher upper bound may rightly change nothing.
        is_upper_bound = line[: number.start()].endswith(("to ", "most ")) and line[number.end() :].startswith(" fish")
        others = [f"{number[0]}.5"] if is_upper_bound else [f"{int(number[0]) + 1}", f"{number[0]}.5"]
        others += ["0", f"-{number[0]}"] if int(number[0]) and line[number.start() - 1] == " " else []
        yield "a changed number", f"{line[: number.start()]}{chance.choice(others)}{line[number.end() :]}"


# Oracles


@contextmanager
def doing(what: str) -> Iterator[None]:
    """Only BadInput may come out, and soon."""
    signal.setitimer(signal.ITIMER_PROF, SLOW, 0.1)  # It repeats, since one raised in a collection is lost.
    try:
        yield
    except BadInput, Finding:
        raise
    except (Exception, TooSlow) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "/referee/" in frame.filename]
        place = f"{Path(frames[-1].filename).name}, {frames[-1].name}" if frames else "its output"
        raise Finding(f"{type(error).__name__} in {place}", f"while {what}: {str(error)[:200]}") from error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def classify_timeout(text: str) -> Iterator[None]:
    """Turn a timeout into a KnownTimeout if `text` is a position of Oceans with many unnamed traits."""
    try:
        yield
    except Finding as finding:
        if isinstance(finding.__cause__, TooSlow) and count_unnamed_traits(text) >= MANY_UNNAMED_TRAITS:
            raise KnownTimeout("Known to be slow: many unnamed traits", finding.args[1]) from None
        raise


def count_unnamed_traits(text: str) -> int:
    """Return how many traits the position leaves as `?` before its log, which is not replayed."""
    lines = ""
    with suppress(BadInput), doing("counting traits"):
        lines = json.dumps(Record(text, "the text", find_game).start.fields().get("species", ""))
    return len(re.findall(r"(?<=, )\?(?! fish)", lines))


def must_round_trip(position: Position, noun: str = "dump") -> None:
    with doing("dumping"):
        dumped = position.dumps()
        try:
            again = referee.loads(dumped).dumps()
        except BadInput as error:
            raise Finding(f"The {noun} is refused: {_shape(error.problems[0].cause)}", str(error)) from None
    if again != dumped:
        lost = sorted(set(dumped.splitlines()) ^ set(again.splitlines())) or ["the order"]
        raise Finding(f"The {noun} reads back otherwise: {_shape(lost[0])}", "\n".join(lost))


def _shape(text: str) -> str:
    return re.sub(r"`.*?`|\d+|:.*", "_", text)[:40]


def exercise(position: Position, moves: Sequence[str], chance: Random) -> None:
    """All that the commands do with a position."""
    must_round_trip(position)
    viewer = chance.choice([None, *position.players])
    with suppress(BadInput), doing("drawing"):
        seen = position.view(viewer).scene()
        Console(file=io.StringIO(), width=80).print(position.game.draw(seen))
        ElementTree.fromstring(position.game.svg(seen).encode())
    with suppress(BadInput):
        must_round_trip(position.view(viewer), "view")
    with suppress(BadInput), doing("scoring"):
        json.dumps(position.score().to_json())
    listed: list[object] = []
    with suppress(BadInput), doing("listing"):
        listed = [each.move for each in listing(position).moves]
    for move in chance.sample(listed, min(len(listed), 2)):
        must_parse_back(position, str(move), move)
        rule_on(position, str(move))
    for text in moves[:1]:
        with suppress(BadInput):
            rule_on(position, text)


def rule_on(position: Position, text: str) -> None:
    with doing("checking"):
        rulings = position.rulings(text)
        json.dumps(rulings[-1].to_json())
    if rulings[-1].verdict == "legal":
        must_round_trip(rulings[-1].after)


def must_parse_back(position: Position, text: str, move: object) -> None:
    with doing("parsing"), suppress(BadInput):
        if [attempt.move for attempt in position.attempts(text)] == [move]:
            return
    raise Finding(f"A move's notation reads back otherwise: {text.split()[0]}", text)


def check_word_edits(game: str, context: str, text: str, read: Callable[[str], object], rng: Random) -> None:
    """Raise a Finding if `read` gives the same result for `text` with a word of the game inserted or deleted."""
    with doing("reading"):
        expected = read(text)
    for edit in generate_word_edits(game, text, INSERTION_COUNT, rng):
        with suppress(BadInput), doing(f"reading {edit.text[:200]!r}"):
            if not is_redundant(game, context, edit) and read(edit.text) == expected:
                raise Finding(f"Ignores `{edit.word}`: {context}", f"{text[:200]!r} and {edit.text[:200]!r}")


def check_value_words(position: Position, rng: Random) -> None:
    """Apply `check_word_edits` to one value of the position's dump, so that the declared exceptions stay few."""
    fields = position.fields_of(position.origin.state)
    key = rng.choice([key for key in fields if key not in ("players", "cards")])
    parent: Any = fields
    index: Any = key
    while not isinstance(value := parent[index], str):
        if not value:
            return
        parent, index = value, rng.choice(list(value) if isinstance(value, dict) else range(len(value)))

    def read(text: str) -> str:
        parent[index] = text
        return referee.loads(spell(fields)).dumps()

    check_word_edits(position.game.name, _get_context(position, key), value, read, rng)


def _get_context(position: Position, key: str) -> str:
    """Return `key` without player names and numbers."""
    words = (re.sub(r"\d+", "", word) for word in key.split())
    return " ".join(word for word in words if word and word not in position.players) or "players"


def check_renaming(position: Position, moves: Sequence[str], rng: Random) -> None:
    """Raise a Finding if the position or a verdict changes when the players get names from NAMES."""
    fields = position.fields_of(position.origin.state)
    if position.game.name == "survive" or "cards" in fields or not set(position.players) <= set(seat_names(5)):
        return
    names = dict(zip(position.players, rng.sample(NAMES, len(position.players)), strict=True))

    def rename(text: str, mapping: dict[str, str]) -> str:
        return re.sub(rf"(?<![a-z])({'|'.join(mapping)})(?![a-z])", lambda match: mapping[match[0]], text)

    def load_renamed(source: Position, mapping: dict[str, str]) -> Position:
        text = json.dumps(source.fields_of(source.origin.state), ensure_ascii=False)
        return referee.loads(spell(json.loads(rename(text, mapping))))

    def get_verdict(source: Position, move: str) -> str:
        with suppress(BadInput):
            return source.check(move).verdict
        return "bad input"

    with doing("renaming"):
        original = referee.loads(spell(fields))
        try:
            renamed = load_renamed(original, names)
            restored = load_renamed(renamed, {new: old for old, new in names.items()})
        except BadInput as error:
            raise Finding(f"Other names are refused: {_shape(error.problems[0].cause)}", str(error)) from None
        if restored != original:
            raise Finding("Other names change the position", str(names))
        for move in moves:
            if get_verdict(renamed, rename(move, names)) != get_verdict(original, move):
                raise Finding(f"Other names change a verdict: {_shape(move)}", rename(move, names))
    must_round_trip(renamed)


def is_equivalent_subject(line: str, other: str, read: Callable[[str], object]) -> bool:
    """Return whether two lines of a position state the same default about different subjects, as `B3: ?`, `B4: ?` do.

    They must differ only in a number of one key, and the position must be the same without that key and its value.
    """
    entry_pattern = r"(\w[\w ]*):[^,}]*,?" if "{" in line else r"^([^:]*):.*"
    for entry in re.finditer(entry_pattern, line.replace(": {", "{{{")):
        head, tail = line[: entry.start(1)], line[entry.end(1) :]
        key_pattern = re.sub(r"[0-9]+", "[0-9]+", re.escape(entry[1]))
        if re.fullmatch(re.escape(head) + key_pattern + re.escape(tail), other):
            with suppress(BadInput):
                return read(head + line[entry.end() :]) == read(line)
    return False


def must_notice(line: str, read: Callable[[str], object], kind: str, chance: Random) -> None:
    with doing("reading"):
        before = read(line)
    for change, other in spoiled(line, chance):
        with suppress(BadInput), doing(f"reading {other[:200]!r}"):
            if read(other) == before and not is_equivalent_subject(line, other, read):
                raise Finding(f"Ignores {change}: {kind}", f"{line[:200]!r} and {other[:200]!r}")


# Targets. Each makes a case from real ones, and has a trial that raises BadInput if the case is refused.


def a_position(game: str, odd: str, chance: Random) -> Case:
    case = real_case(game, chance)
    if case.moves and chance.random() < 0.2:
        case = Case(game, case.text + "log:\n" + "".join(f"  - {move}\n" for move in case.moves[0].split("; ")))
    if chance.random() < 0.2:
        text = replace_with_unknown(case.text, chance)
        return case._replace(text=replace_with_unknown(text, chance) if chance.random() < 0.5 else text)
    return case._replace(text=edited(case.text, real_case(game, chance).text, odd, chance))


# Words for people; and lines that say what is so without them, such as `north2 evolved: no` or `0 trained, others`.
# A row of characters is filled up with unknown cards, so a count of those beside a `?` adds nothing either.
_IDLE = re.compile(
    r"(?i)^(?:title|about|dispute)|#|\d (?:evolved|resting|fed):|trained.*(?:others|\?)|^characters:.*cards?.*\?"
)
_SPOILED = Counter[tuple[str, str]]()


def try_position(case: Case, chance: Random) -> None:
    with doing("loading"):
        position = referee.loads(case.text)
    lines = case.text.split("\n")
    keys = [*accumulate(lines, lambda key, line: _shape(line.lower()) if line[:1].isalpha() else key, initial="")][1:]

    def read(at: int, line: str) -> str:
        return referee.loads("\n".join([*lines[:at], line, *lines[at + 1 :]])).record()

    # Most lines have the same few keys, so the rarest so far are picked.
    for at in sorted(range(len(lines)), key=lambda at: _SPOILED[case.game, keys[at]] * chance.random())[:3]:
        _SPOILED[case.game, keys[at]] += 1
        if not _IDLE.search(keys[at].replace(" ", "")) and not _IDLE.search(lines[at]):
            must_notice(lines[at], partial(read, at), keys[at], chance)
    exercise(position, case.moves, chance)
    check_value_words(position, chance)


@cache
def _position_and_moves(case: Case) -> tuple[Position, list[str]]:
    position = referee.loads(case.text)
    probes: list[object] = []
    with suppress(Exception):
        probes = [*position.game.candidates(position.scene(), Random(0))]
    return position, [*map(str, Random(0).sample(probes, min(len(probes), 20)))] or ["pass"]


def a_move(game: str, odd: str, chance: Random) -> Case:
    def pick() -> tuple[Case, str]:
        while not _is_accepted((case := real_case(game, chance)).text):
            pass
        return case, chance.choice(case.moves if case.moves and chance.random() < 0.7 else _position_and_moves(case)[1])

    case, move = pick()
    return case._replace(moves=(edited(move, pick()[1], odd, chance),))


def try_move(case: Case, chance: Random) -> None:
    with doing("loading"):
        position = referee.loads(case.text)
    with doing("parsing"):
        attempts = position.attempts(case.moves[0])
    for attempt in attempts[:5]:
        must_parse_back(position, str(attempt), attempt.move)
    must_notice(case.moves[0], position.attempts, str(attempts[0].move).split()[0], chance)
    move = str(attempts[0].move)
    check_word_edits(case.game, move.split()[0], move, position.attempts, chance)
    rule_on(position, case.moves[0])
    if chance.random() < 0.3:
        check_renaming(position, [str(attempts[0])], chance)


_TABLES = {
    "trait": "step: {step}\nreef: 9\nzones: 9, 9, 9\nscenarios: none\nhands: {{north: {name}}}\nspecies:\n"
    "  north:\n    - 3 fish, {name}\n    - 2 fish, speed\n  south:\n    - 4 fish, apex predator\n",
    "scenario": "step: {step}\nreef: 9\nzones: 0, 9, 9\nscenarios: {name}, none\nspecies:\n"
    "  north: 3 fish, speed\n  south: 4 fish, apex predator\n",
    "character": "north hand: {name}, meg\nnorth discards: sealord\nnorth mantas: 1 coin\n"
    "north locations: depths(1 coin, empty)\nbottom row: shark bay, power 2, coins 2, depths(empty)\n",
    "tribe": "modules: tribes\ntribes:\n  {name}: north\nnorth hand: meg\nnorth locations: depths(1 coin, empty)\n",
    "location": "modules: reefs\nnorth hand: meg\nnorth locations:\n  - {name}\n",
}
_LOCATIONS = (
    "shark bay, power 3, coins 2, points 4, depths({}, empty), no manta",
    "sunken ships, depths(1 coin, {}), manta(2 power)",
    "risen, points 3, manta({})",
    "depths(1 power), reef(on enter {})",
)


def a_card(game: str, odd: str, chance: Random) -> Case:
    (name, kind, says), (_, _, other) = chance.choices(card_texts(game), k=2)
    if chance.random() < 0.3:
        says += f", {other}"
    if game == "oceans":
        table = "scenario" if kind in ("blue", "purple") else "trait"
        name, says = chance.choice([(name, says), (name, f"only, {says}"), ("lantern", f"{kind}, {says}")])
        moves = ["attack north1 south1", "forage north1", "age", "forage north1; age; draw; attack south1 north1"]
    elif kind == "icon" and chance.random() < 0.6:
        name, table, says = "old wreck", "location", chance.choice(_LOCATIONS).format(says)
        moves = ["play meg; exploit 1", "play meg; exploit 1; exploit 1", "use reef 1"]
    else:
        table = "tribe" if kind == "tribe" else "character"
        moves = [f"use {name}" if kind == "tribe" else f"play {name}"]
    rest = _TABLES[table].format(name=name, step=chance.choice(["feed", "feed", "cards"]))
    head = f"game: {game}\nplayers: north, south\nturn: north\n{rest}cards:\n  {name}: "
    return Case(game, head + edited(says, other, odd, chance), (chance.choice(moves),))


def try_card(case: Case, chance: Random) -> None:
    with doing("loading"):
        position = referee.loads(case.text)
    says = re.split(r"\ncards:\n[^:]*: ", case.text, maxsplit=1)[1]

    def read(line: str) -> object:
        # Oceans dumps a card's words as they were typed, so the dump alone would never show a misreading.
        found = referee.loads(case.text.removesuffix(says) + line)
        if case.game != "oceans":
            return found.dumps()
        library = found.origin.state.library
        cards = [library[name] for name in library.typed]
        return [(card.name, card.kind, str(card.cost), re.sub(" at 0x\\w+", "", repr(card.by_key))) for card in cards]

    if "#" not in says:
        must_notice(says, read, "a card", chance)
    exercise(position, case.moves, chance)


class Target(NamedTuple):
    games: Sequence[str]
    make: Callable[[str, str, Random], Case]
    trial: Callable[[Case, Random], None]


TARGETS = {
    "positions": Target(list(GAMES), a_position, try_position),
    "moves": Target(list(GAMES), a_move, try_move),
    "cards": Target(["oceans", "aquatica"], a_card, try_card),
}


def fuzz(name: str, games: Sequence[str], minutes: float, seed: int, out: Path | None) -> int:
    """Print the first finding of each kind, and return how many kinds there were, apart from known timeouts."""
    target, tally = TARGETS[name], Counter[str]()
    found, known_kinds = Counter[str](), set[str]()
    end = time.process_time() + 60 * minutes

    def one(game: str, odd: str, chance: Random) -> None:
        if time.process_time() > end:
            return
        case = target.make(game, odd, chance)
        tally["inputs"] += 1
        try:
            with suppress(BadInput), classify_timeout(case.text):
                target.trial(case, chance)
                tally["accepted"] += 1
        except Finding as finding:
            kind = f"{game}: {finding.args[0]}"
            found[kind] += 1
            if isinstance(finding, KnownTimeout):
                known_kinds.add(kind)
            if found[kind] == 1:
                print(f"{len(found)}. {kind}\n   {finding.args[1][:400]!a}", flush=True)
                if out:
                    (out / f"{name}-{seed}-{len(found)}.json").write_text(json.dumps(case._asdict()))

    inputs = (
        strategies.sampled_from(games),
        strategies.text(max_size=6),
        strategies.randoms(use_true_random=True),
    )
    settings = hypothesis.settings(
        max_examples=500,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    try:
        for batch in takewhile(lambda _: time.process_time() < end, count()):
            hypothesis.seed(f"{seed} {batch}")(settings(hypothesis.given(*inputs)(one)))()
    finally:
        spent = f"{minutes + (time.process_time() - end) / 60:.1f} minutes"
        known_count = sum(found[kind] for kind in known_kinds)
        faults = f"{found.total() - known_count} faulty, {known_count} known to be slow"
        print(f"{name}: {spent}, {tally['inputs']:,} inputs, {tally['accepted']:,} accepted, {faults}")
    return len(found) - len(known_kinds)


def _too_slow(*_: object) -> None:
    raise TooSlow


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=[*TARGETS, "all"])
    parser.add_argument("minutes", type=float, help="of processor time, for each target")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a folder for the input of each finding")
    parser.add_argument("--game", action="append", choices=list(GAMES), help="only this game; repeatable")
    chosen = parser.parse_args()
    if chosen.out:
        chosen.out.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGPROF, _too_slow)
    names = list(TARGETS) if chosen.target == "all" else [chosen.target]
    games = {name: [game for game in TARGETS[name].games if game in (chosen.game or GAMES)] for name in names}
    if not any(games.values()):
        parser.error(f"The target `{chosen.target}` has no input for that --game.")
    kinds = sum(fuzz(name, games[name], chosen.minutes, chosen.seed, chosen.out) for name in names if games[name])
    sys.exit(1 if kinds else 0)


if __name__ == "__main__":
    main()
