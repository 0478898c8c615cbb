"""From a file's lines to a state."""

import re
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from referee.core.amounts import Span, amount, last_span, read_span, span_of
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.game import Defect
from referee.core.player_names import split_player_key
from referee.core.readings import Readings, offered
from referee.core.seats import by_player, read_players, read_turn
from referee.core.sheet import Sheet, narrowed, repeated
from referee.core.unknown import Question, is_known, typed, unknown_choice
from referee.core.words import NOTHING, Vocabulary, number, plain, split_list, yes_or_no
from referee.games.oceans import (
    card_lines,
    defects,
    drawing,
    due_lines,
    gene_pool,
    notation,
    overpopulation,
    scenarios,
    secrets,
    species_lines,
)
from referee.games.oceans.cards import FIELDS, Library
from referee.games.oceans.count_lines import parse_population
from referee.games.oceans.names import SIDE, ZONE, prose
from referee.games.oceans.setup import REEF_VARIANT_SCENARIOS
from referee.games.oceans.state import (
    DEFAULTED_KEYS,
    MORE,
    NOBODY,
    OCEAN,
    OPEN,
    STEPS,
    WATER,
    Due,
    GenePool,
    Held,
    State,
)

PLAYER_COUNTS = range(2, 5)
KEYS = Vocabulary(
    "key",
    [
        *("players", "turn", "step", "cambrian", "reef", "zones", "scenarios", "score", "hands", "species", "cards"),
        *("gene pool", "cards played", "last round", "complete", "guesses", "deck", "deep deck", "discards"),
        *("out of the game", "drew", "looking at", "free trait", "substitutes", "due", "gainers", "cost to pay"),
        *(*OCEAN, "scenario1", "scenario2", "feeder gone", "feeder"),
    ],
    {"phase": "step", "cambrian explosion": "cambrian", "score piles": "score", "ocean": "zones", "pool": "gene pool"},
)
_PLAYER_KEYS = Vocabulary("key", ["score", "hands"], {"score piles": "score"})
_STEP = Vocabulary(
    "step",
    STEPS,
    {"playing cards": "cards", "play": "cards", "feeding": "feed", "aging": "age", "ageing": "age", "drawing": "draw"},
)
_DREW = Vocabulary("stage of drawing", ["none", "deep", "discard"], {"nothing": "none", "no": "none"})
_OPEN_ENDED = (*WATER, "scenario1", "scenario2", "cost to pay", "gene pool")


def key(text: str) -> str | None:
    if found := KEYS.get(text):
        return found
    if owned := split_player_key(text, _PLAYER_KEYS):
        return " ".join(owned)
    words = plain(text)
    if words.rpartition(" ")[2] not in FIELDS:
        words = re.sub(r"^(\w+|[^0-9]+) ([0-9]+)\b", r"\1\2", words)
    about_a_card = " " in words and words.rpartition(" ")[2] in FIELDS
    is_species = species_lines.SPECIES_KEY.fullmatch(words)
    return words if about_a_card or is_species or species_lines.DETAIL.fullmatch(words) else None


def is_open_ended(key: str) -> bool:
    return key in _OPEN_ENDED or key.endswith((" fish", " score", " cost"))


def _is_reserved(name: str) -> object:
    words = (ZONE, SIDE, notation.VERB, notation.WORD)
    return name in ("zone", "ocean", "z", "scenario", "deep", "from", "to", "with", "by") or any(
        v.get(name) for v in words
    )


def read(sheet: Sheet, readings: Readings) -> tuple[State, list[Defect]]:
    players, found = read_players(sheet, PLAYER_COUNTS, _is_reserved)
    state = State(readings, players, Library({}, guesses=False))
    state.library = card_lines.read_library(sheet, state.is_strict)
    state.defaulted_keys = tuple(name for name in DEFAULTED_KEYS if sheet.is_unknown(name))
    state.variant = _parse_variant(sheet, readings)
    where = {name: sheet.where(name) for name in sheet}
    state.turn = read_turn(sheet, players)
    state.step = sheet.value("step", _STEP.read, "cards" if "cards played" in sheet else OPEN)
    if sheet.is_unknown("step"):
        state.step = unknown_choice("step", "Which phase of the turn is it?", STEPS[:-1])
    _water(state, sheet, where)
    _scenarios(state, sheet)
    _cards(state, sheet, where)
    for player in players:
        state.piles[player] = secrets.pile(player, Span())
    for player, entries in by_player(sheet, "score", players).items():
        state.piles[player] = secrets.pile(
            player, last_span((entry, entry.read(parse_population)) for entry in entries)
        )
    _cambrian(state, sheet)
    species_lines.read_ring(state, sheet, where)
    if not is_known(state.cambrian) and defects.shows_cambrian(state):
        state.cambrian = True
    _this_turn(state, sheet)
    state.replace_unknown_flags()
    complete = sheet.value("complete", yes_or_no, False)
    found += (
        [Defect(where.get(at, ""), note, hint) for at, note, hint in defects.find(state, complete)] if not found else []
    )
    if not found and not state.due:
        state.due = _on_fishbone(state)
    state.feeder = sheet.value("feeder", partial(_parse_feeder, state), due_lines.infer_feeder(state))
    return state, found


def _parse_variant(sheet: Sheet, readings: Readings) -> Any:
    """Return None where the reading `variant` decides. After `variant: ?`, return the `Unknown` or its answer."""
    if all(entry.text != "?" for entry in sheet.get("variant", [])) or readings["variant"] == "reef":
        return None
    reading = offered(readings.game)["variant"]
    unknown = unknown_choice("variant", "Is this the full game or the Reef Variant?", list(reading.values))
    return sheet.value("variant", reading.read, unknown)


def _parse_feeder(state: State, text: str) -> int:
    if NOTHING.get(text):
        return NOBODY
    if not state.due:
        raise BadInput("No feeding is being resolved, as nothing is `due`.", "Write `north1 fed: forage` or the like.")
    return due_lines.read_seat(state, text)


def _parse_substitutes(text: str) -> int:
    span = parse_population(text)
    return span.low if span.low == span.high else number(text)


def _in_order(sheet: Sheet, name: str, count: int, example: str) -> list[list[Entry]]:
    """The lines of a key that lists one value for each zone, taken apart."""
    columns: list[list[Entry]] = [[] for _ in range(count)]
    for entry in sheet.get(name, []):
        items = entry.read(lambda text: split_list(re.sub(r"(?<=[0-9]) ?\+(?! ?[0-9])", " or more", text)))
        if items == ["?"] or (name == "scenarios" and NOTHING.get(entry.text)):
            items *= count
        elif len(items) == 1:
            items = re.split(r"(?<=[0-9?])[ /]+(?=[0-9?])", items[0])
        if name == "scenarios" and len(items) == 1:
            items.append("?")
        if len(items) != count:
            raise BadInput(
                f"{quoted(entry.key)} needs {count} values.", f"For example: `{example}`; `?` is unknown.", entry.where
            )
        for column, item in zip(columns, items, strict=True):
            column.append(entry.part(item))
    return columns


def _water(state: State, sheet: Sheet, where: dict[str, str]) -> None:
    columns = dict(zip(OCEAN, _in_order(sheet, "zones", len(OCEAN), "zones: 20, 25, 25"), strict=True))
    for zone in WATER:
        entries = [*columns.get(zone, []), *sheet.get(zone, [])]
        span = last_span((entry, entry.read(parse_population)) for entry in entries)
        state.water[zone] = amount(zone, f"How much population is in {prose(state, zone)}?", span)
        where[zone] = entries[-1].where if entries else ""
    drained = not any(span_of(state.water[zone]).high for zone in OCEAN)
    state.last_round = sheet.value("last round", yes_or_no, drained)
    if sheet.is_unknown("last round") and not drained:
        state.last_round = unknown_choice("last round", "Has the reserve gone into Zone 3?", ("yes", "no"))
    state.told_last_round = "last round" in sheet or drained or any(span_of(state.water[z]).low for z in OCEAN[:2])
    state.substitutes = sheet.value("substitutes", _parse_substitutes, 0)


def _scenarios(state: State, sheet: Sheet) -> None:
    library = state.library

    def read_name(text: str) -> str:
        if text.lower().startswith(scenarios.NOT):
            return scenarios.NOT + " or ".join(map(library.scenarios.read, text[len(scenarios.NOT) :].split(" or ")))
        return text if text == "?" else NOTHING.get(text) or library.scenarios.read(text)

    def is_open(name: str) -> bool:
        return name.startswith(("?", scenarios.NOT))

    columns = _in_order(sheet, "scenarios", 2, "scenarios: abundance, fertile")
    for zone, column, usual in zip(OCEAN, columns, REEF_VARIANT_SCENARIOS, strict=False):
        line = f"scenario{zone[-1]}"
        named = [(entry, entry.read(read_name)) for entry in (*column, *sheet.get(line, []))]
        last_typed = next((name for entry, name in reversed(named) if not entry.given or entry in column), "?")
        state.open_scenario_zones += (zone,) * (is_open(last_typed) and not state.is_known_reef_variant())
        name = narrowed(named, lambda old, new: is_open(old), "?")
        is_usual_excluded = usual in name.removeprefix(scenarios.NOT).split(" or ")
        if is_open(name) and (not state.is_known_reef_variant() or is_usual_excluded):
            state.scenarios[zone] = scenarios.unknown(library, zone, name)
        elif name != "none":
            state.scenarios[zone] = library[usual if is_open(name) else name]


def _cards(state: State, sheet: Sheet, where: dict[str, str]) -> None:
    read_cards = partial(card_lines.read_cards, state.library)
    for player, entries in by_player(sheet, "hands", state.players).items():
        for earlier, later in pairwise(entries):
            if not later.given and earlier.text != "?" and state.is_strict():
                raise repeated(later, earlier)
        state.hands[player], where[f"hands {player}"] = entries[-1].read(read_cards), entries[-1].where
    pools = ((e, e.read(partial(card_lines.parse_gene_pool, state.library))) for e in sheet.get("gene pool", []))
    state.gene_pool = narrowed(pools, lambda old, new: old.is_inferred or old == GenePool(), GenePool())
    if state.gene_pool == GenePool() and state.is_known_reef_variant():
        state.gene_pool = gene_pool.EMPTY
    state.deck, state.deep_deck = (sheet.value(name, read_cards, None) for name in ("deck", "deep deck"))
    state.discards, state.gone, state.looking = (
        sheet.value(name, read_cards, ()) for name in ("discards", "out of the game", "looking at")
    )
    if sheet.is_unknown("discards"):
        state.discards = (MORE,)


def _cambrian(state: State, sheet: Sheet) -> None:
    state.cambrian_now = "cambrian" in sheet and plain(sheet["cambrian"][-1].text) == "this turn"
    asks = "Has the Cambrian Explosion happened? It has if Zone 1 was ever empty."
    state.cambrian = state.cambrian_now or sheet.value(
        "cambrian", yes_or_no, unknown_choice("cambrian", asks, ("yes", "no"))
    )


def _this_turn(state: State, sheet: Sheet) -> None:
    state.played = sheet.value("cards played", lambda text: 0 if NOTHING.get(text) else number(text), 0)
    if sheet.is_unknown("cards played"):
        state.played = unknown_choice("cards played", "How many cards have been played on this turn?", ("0", "1", "2"))
    state.free_trait = species_lines.parse_flag(sheet, "free trait", "Has a card just allowed one more trait?")
    state.feeder_gone = species_lines.parse_flag(sheet, "feeder gone", "Has a species fed and then left the row?")
    state.drew = sheet.value("drew", _DREW.read, "").replace("none", "")
    if sheet.is_unknown("drew"):
        state.drew = unknown_choice("drew", "Has a Deep card been taken, or a card discarded?", _DREW.words)
    state.joined_late = typed(state.step) == "feed"
    state.gainers = sheet.value(
        "gainers", lambda text: tuple(due_lines.read_seat(state, n) for n in split_list(text)), ()
    )
    cost = last_span((entry, entry.read(read_span)) for entry in sheet.get("cost to pay", []))
    if "due" in sheet:
        state.due = tuple(due_lines.with_cost(due, cost) for due in due_lines.read_due(state, sheet["due"][-1]))
    kinds = [due.kind for due in state.due]
    if sheet.is_unknown("looking at") and "keep" in kinds:
        state.looking = (Held(),) * drawing.LOOK_AT
    costs = [span_of(due.amount) for due in state.due if due.kind == "pay"]
    if cost != Span() and cost not in costs and state.is_strict():
        raise BadInput(f"No payment of {cost} is `due`.", "Drop `cost to pay`.", sheet.where("cost to pay"))
    if typed(state.step) == "cards" and typed(state.played) == "0":
        state.ring = [s if is_known(s.evolved) else s._replace(evolved=False) for s in state.ring]


def _on_fishbone(state: State) -> tuple[Due, ...]:
    """A species typed with a full board is waiting for its owner's `overflow`."""
    for index in range(len(state.ring)):
        with suppress(Question):
            if overpopulation.is_overfull(state, index):
                return (Due("overflow", index),)
    return ()
