"""From a file's lines to the ring of species, and back."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from referee.core.amounts import Span, amount, last_span, span_of
from referee.core.counts import counted_item
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.seats import read_player
from referee.core.sheet import Sheet, keyed
from referee.core.tokens import Tokens
from referee.core.unknown import Answer, Question, Unknown, is_known, typed, unknown_choice
from referee.core.words import NOTHING, NUMBER_WORDS, Vocabulary, number, sentence, split_list, yes_or_no
from referee.games.oceans import stats
from referee.games.oceans.count_lines import format_population, parse_population
from referee.games.oceans.evolving import side_of
from referee.games.oceans.names import SIDE, find_species, owner_of, read_species
from referee.games.oceans.state import MOST_SPECIES, MOST_TRAITS, UNTYPED, Species, State, Trait, Traits, is_voracious

SPECIES_KEY = re.compile(r"(?!(?:zone|scenario)[0-9])(?:\S+ )*\S+?[0-9]+")
"""The name of a species as a key, in which the hyphens of its owner's name have become spaces."""
DETAIL = re.compile(rf"({SPECIES_KEY.pattern}) (fish|fed|evolved|resting|overpopulated|trait [0-9]+|.+ side)")
"""A line about one species, such as `north1 fish: 5`."""
_COUNT = rf"(?:[-+?0-9]|{'|'.join(NUMBER_WORDS)}|no|at least|at most|up to).{{0,20}}?"
_FISH = re.compile(rf"({_COUNT}) ?(?:fish(?:es)?|population|pop)|(?:fish|population) ({_COUNT})|([0-9]+)")
_NO_TRAITS = re.compile(r"\b(?:no|0|zero) traits?\b")
_FEEDING = Vocabulary("feeding", ["forage", "attack"])


def read_ring(state: State, sheet: Sheet, where: dict[str, str]) -> None:
    rows = _rows(state, sheet)
    details: dict[str, dict[str, list[Entry]]] = {}
    for key, entries in sheet.items():
        if match := DETAIL.fullmatch(key):
            name = entries[0].part(match[1]).read(partial(read_species, state.players))
            details.setdefault(name, {})[match[2]] = entries
            if match[2].endswith(" side"):
                card = entries[0].part(match[2].removesuffix(" side")).read(state.library.traits.read)
                if not state.library[card].points and state.is_strict():
                    raise BadInput(f"{state.library[card]} does not point to a side.", "Drop it.", entries[0].where)
                if entries[-1].text != "?":
                    state.sides[f"{name} {card} side"] = entries[-1].read(SIDE.read)
    ring = []
    for player in reversed(state.players):
        for count, entry in enumerate(rows[player], 1):
            where[name := f"{player}{count}"] = entry.where
            ring.append(_species(state, player, name, entry, details.pop(name, {})))
    for name, lines in details.items():
        if stray := next((entries[0] for key, entries in lines.items() if not key.endswith(" side")), None):
            raise BadInput(f"There is no {name}.", "List it under `species`.", stray.where)
    state.seat(ring)
    for index in range(len(ring)):
        _bound_fish(state, index)


def _rows(state: State, sheet: Sheet) -> dict[str, list[Entry]]:
    """Each player's species, a line each. A line keyed by a species' own name replaces it or adds to the row."""

    def read_key(text: str) -> str:
        return find_species(state.players, text) or read_player(state.players, text)

    if sheet.is_unknown("species"):
        raise BadInput(
            "The species are in plain sight, and cannot all be `?`.", "List those that matter.", sheet.where("species")
        )
    species_keys = [key for key in sheet if SPECIES_KEY.fullmatch(key) and not DETAIL.fullmatch(key)]
    loose = [entry for key in species_keys for entry in sheet[key]]
    for entry in loose:
        entry.part(entry.key).read(partial(read_species, state.players))
    lines = keyed([*sheet.under("species"), *loose], read_key)
    rows = {player: _row(lines[player][-1]) if player in lines else [] for player in state.players}
    for name in sorted(set(lines) - set(rows), key=lambda name: (len(name), name)):
        owner, entry = owner_of(state.players, name), lines[name][-1]
        count, row = int(name.removeprefix(owner)), rows[owner]
        if not (count == len(row) + 1 or (entry.given and 0 < count <= len(row))):
            cause = (
                f"{name} is already in {owner}'s row."
                if 0 < count <= len(row)
                else f"{owner}{len(row) + 1} is missing."
            )
            raise BadInput(sentence(cause), "List a row once, from its owner's left, with no gap.", entry.where)
        row[count - 1 : count] = [entry]
    if sum(map(len, rows.values())) > MOST_SPECIES:
        raise BadInput(f"The file has over {MOST_SPECIES} species.", "Keep those that matter.", sheet.where("species"))
    return rows


def _row(entry: Entry) -> list[Entry]:
    node = entry.node
    if NOTHING.get(node.text) and node.text != "0":
        return []
    if not node.text or node.text == "?":
        raise BadInput(f"{quoted(entry.key)} has no species under it.", "List them, or write `none`.", entry.where)
    in_one_line = node.flow and all(child.kind == "scalar" and "," not in child.scalar for child in node.children)
    nodes = node.folded or (node.children if node.kind == "list" and not in_one_line else [node])
    row = []
    for child in nodes:
        line, groups = entry._replace(node=child, where=child.where), list[list[str]]()
        for item in line.read(lambda text: split_list(text.replace(":", ","))):
            # A second count of fish starts the next species.
            if not groups or (_FISH.fullmatch(item.lower()) and _FISH.fullmatch(groups[-1][0].lower())):
                groups.append([])
            groups[-1].append(item)
        row += [line.part(", ".join(group)) for group in groups]
    return row


def _species(state: State, owner: str, name: str, entry: Entry, details: dict[str, list[Entry]]) -> Species:
    span, traits = entry.read(partial(_contents, state, name))
    absent = set()
    for key, entries in details.items():
        if key.startswith("trait "):
            slot = number(key.removeprefix("trait ")) - 1
            if not (0 <= slot < len(traits) and (entries[-1].given or not is_known(traits[slot].card))):
                raise BadInput(f"{name} has no `?` for its {key}.", "Correct its own line.", entries[-1].where)
            if NOTHING.get(entries[-1].text):
                absent.add(slot)
            else:
                traits[slot] = entries[-1].read(partial(_one_trait, state, name, slot))
    traits = [trait for slot, trait in enumerate(traits) if slot not in absent]
    spans = [
        (entry._replace(given=False), span),
        *((line, line.read(parse_population)) for line in details.get("fish", [])),
    ]
    fish = amount(f"{name} fish", f"How much population does {name} have?", last_span(spans))
    marks = Sheet(details)
    fed = marks.value("fed", _feedings, _maybe_fed(name) if marks.is_unknown("fed") else ())
    may_have_evolved = is_voracious(traits) or marks.is_unknown("evolved")
    evolved = marks.value("evolved", yes_or_no, _maybe_evolved(name) if may_have_evolved else False)
    resting = parse_flag(marks, "resting", f"Does {name} skip aging on this turn?", f"{name} ")
    asks = f"Has {name} overpopulated from its own feeding on this turn?"
    overpopulated = parse_flag(marks, "overpopulated", asks, f"{name} ") if "overpopulated" in marks else None
    if overpopulated is None and is_known(fed) and not fed:
        overpopulated = False
    told = traits or absent or _NO_TRAITS.search(entry.text.lower())
    return Species(owner, fish, Traits(traits) if told else UNTYPED, fed, evolved, resting, overpopulated)


def parse_flag(sheet: Sheet, key: str, question: str, key_prefix: str = "") -> Any:
    """Return the `yes` or `no` under `key`: False if it is left out, and an `Unknown` that asks `question` for `?`."""
    if sheet.is_unknown(key):
        return unknown_choice(key_prefix + key, question, ("yes", "no"))
    return sheet.value(key, yes_or_no, False)


def _feedings(text: str) -> tuple[str, ...]:
    return (
        () if NOTHING.get(text) else tuple(_FEEDING.read(item) for part in text.split(",") for item in split_list(part))
    )


def _maybe_fed(name: str) -> Any:
    answers = [Answer(fed, f"{name} fed: {fed}") for fed in ("none", "forage", "attack", "forage, attack")]
    return Unknown(Question(f"How has {name} fed on this turn?", answers, samples=True))


def _maybe_evolved(name: str) -> Any:
    return unknown_choice(f"{name} evolved", f"Has {name} been given another trait on this turn?", ("yes", "no"))


def _contents(state: State, name: str, text: str) -> tuple[Span, list[Trait]]:
    spans, traits = [], list[Trait]()
    for item in split_list(text.replace(":", ",")) or [text]:
        joined = re.fullmatch(r"(\w+ fish) (.+)", item.lower())
        for part in joined.groups() if joined else [item.lower().removesuffix(".")]:
            if match := _FISH.fullmatch(part):
                spans.append(parse_population(match[1] or match[2] or match[3]))
            elif part not in ("no traits", "no trait"):
                traits += _traits(state, name, part, len(traits))
    if not spans and (bare := re.search(r"(?:^|, ?)([0-9]+) (?!traits?\b|\?|x )([^,]+)", text.lower())):
        advice = f"Write `{bare[1]} fish, {bare[2]}`; or, for copies of a trait, put `? fish` first."
        raise BadInput(f"{quoted(bare[0].lstrip(', '))} could count population or traits.", advice)
    if traits and _NO_TRAITS.search(text.lower()) and state.is_strict():
        raise BadInput(f"{quoted(text)} has both traits and no traits.", "Drop one of the two.")
    if len(spans) > 1 or len(traits) > MOST_TRAITS:
        raise BadInput(f"{quoted(text)} is more than one species.", "Give each a line: `- 3 fish, speed`.")
    return next(iter(spans), Span()), traits


def _traits(state: State, name: str, text: str, slot: int) -> list[Trait]:
    count, rest = (1, text) if text in state.library.typed else counted_item(text)
    if rest in ("?", "trait", "traits"):
        return [Trait(_unknown_trait(state, name, slot + n + 1)) for n in range(count)]
    words, found = Tokens(rest, ()), list[Trait]()
    while words or not found:
        card = state.library[words.name(state.library.traits, "3 fish, speed")]
        digits = words.accept(lambda word: number(word) if word.isdigit() else None)
        side = words.accept(SIDE.get, 2) or ""
        words.take(words.peek() == "?" and card.points and not side)
        if side and not card.points:
            raise BadInput(f"{card} does not point to a side.", f"Drop `{side}`.")
        if words and card.points and not side and SIDE.nearest(words.peek()):
            SIDE.read(words.peek())
        found += [Trait(card, side_of(state, name, card, side), digits) for _ in range(1 if found else count)]
    return found


def _one_trait(state: State, name: str, slot: int, text: str) -> Trait:
    traits = _traits(state, name, text, slot)
    if len(traits) != 1:
        raise BadInput(f"{quoted(text)} is not one trait.", "Give each trait a line of its own.")
    return traits[0]


def _unknown_trait(state: State, name: str, slot: int) -> Any:
    answers = [Answer(trait, f"{name} trait {slot}: {trait}") for trait in state.library.traits.words]
    return Unknown(Question(f"What is {name}'s trait number {slot}?", answers, samples=True))


def _bound_fish(state: State, index: int) -> None:
    """A count that is not typed is of a species at rest, which is short of its fishbone."""
    fish = state.ring[index].fish
    if not isinstance(fish, int):
        (low, high), most = span_of(fish), 19
        with suppress(Question):
            most = stats.reckon(state, index, "capacity").total - (not stats.flag(state, index, "never overpopulates"))
        state.change(index, fish=amount(fish.key, fish.asks, Span(low, max(low, min(high, most)))))


def spell_trait(trait: Trait) -> str:
    if not is_known(trait.card):
        return "?"
    return " ".join(
        filter(None, [trait.card.name, "" if trait.number is None else str(trait.number), typed(trait.side)])
    )


def spell_species(species: Species) -> str:
    bare = not species.traits and species.traits is not UNTYPED
    return ", ".join(
        [f"{format_population(species.fish)} fish", *map(spell_trait, species.traits), *["no traits"] * bare]
    )
