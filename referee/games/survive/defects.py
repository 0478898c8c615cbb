"""Why a position cannot exist."""

from collections import Counter
from collections.abc import Iterator

from referee.core.notes import Note
from referee.core.unknown import is_known, typed
from referee.games.survive.attacks import threatens
from referee.games.survive.board import ISLAND, LAGOON, SERPENT_HEXES
from referee.games.survive.pieces import BACKS_UNDER, SUPPLY, TILE, VALUES, Cell, Explorers
from referee.games.survive.state import State

IN_THE_BOX = SUPPLY | {terrain: len(backs) for terrain, backs in BACKS_UNDER.items()}

Found = Iterator[tuple[str, Note, str]]
"""The key of the line at fault, the rule that it breaks, and a suggestion."""


def find(state: State) -> Found:
    cells = [(place, here) for place, here in state.cells().items() if here.is_tile or not here.is_empty]
    for place, here in cells:
        yield from ((place, note.at(place=place), hint) for note, hint in _on_one_hex(state, place, here))
    groups = [(place, here.everyone) for place, here in cells]
    yield from _explorers(state, [*groups, ("to place", state.waiting), ("safe", state.safe), ("lost", state.lost)])
    yield from _supply(cells)
    yield from _volcano(state)
    if state.moves_left is not None and is_known(state.moves_left) and state.moves_left > state.allowance:
        note = Note(
            "turn.three-moves",
            "A turn has {allowance:move}, so {left} cannot be left.",
            allowance=state.allowance,
            left=state.moves_left,
        )
        yield "moves left", note, f"Give 0 to {state.allowance}."


def _on_one_hex(state: State, place: str, here: Cell) -> Iterator[tuple[Note, str]]:
    if here.is_tile and place not in ISLAND:
        cites = "sink.lagoon" if place == LAGOON else "setup.island"
        yield Note(cites, "{place} is always sea, so no tile lies there."), "Check the hex's name with `referee show`."
    if here.is_tile:
        for piece in dict.fromkeys([*["boat"] * (here.boat is not None), *here.creatures]):
            yield (
                Note("move.sea-only", "{place} has a {piece} on land.", piece=piece),
                "Move it to a sea hex, or drop the terrain.",
            )
        if any(explorer.swum for explorer in here.explorers):
            yield Note("walk.no-return", "{place} has an explorer on land who has swum."), "Drop `swum`."
    if here.boat and len(here.boat) > int(state.readings["boat-capacity"]):
        note = Note("board.capacity", "The boat on {place} has {count} aboard.", count=len(here.boat))
        yield note, "Type those who swim beside it outside the brackets."
    waiting = state.attack[:2] if state.attack and typed(state.step) == "defend" else None
    for creature in dict.fromkeys(here.creatures):
        if threatens(creature, here) and not here.is_tile and (creature, place) != waiting:
            prey = "a loaded boat" if creature == "whale" or not here.explorers else "a swimmer"
            note = Note(
                f"{creature}.attack",
                "{place} has a {creature} and {prey}, which it would have taken.",
                creature=creature,
                prey=prey,
            )
            yield note, "Type the position as it was before the move, and check that move."
    setting_up = is_known(state.step) and state.step == "setup"
    if setting_up and len(here.explorers) > 1 + (state.readings["inland-pairs"] == "yes"):
        note = Note(
            "setup.place-explorer", "{place} has {count} explorers during the set-up.", count=len(here.explorers)
        )
        yield note, "Move the others to free tiles, or give a later step."
    if setting_up and "serpent" in here.creatures and place not in SERPENT_HEXES:
        note = Note("setup.serpents", "A serpent is on {place} during the set-up.")
        yield note, f"They start on {', '.join(SERPENT_HEXES)}."


def _explorers(state: State, groups: list[tuple[str, Explorers]]) -> Found:
    totals = Counter(explorer.colour for _, group in groups for explorer in group)
    seen: Counter[str] = Counter()
    for key, group in groups:
        for colour in dict.fromkeys(explorer.colour for explorer in group if explorer.colour != "?"):
            before = seen[colour]
            seen[colour] += sum(explorer.colour == colour for explorer in group)
            if colour not in state.seats.owner and not before:
                yield (
                    key,
                    Note("setup.players", "{colour} has an explorer, and is not playing.", colour=colour),
                    f"Add {colour} to `players`.",
                )
            if before <= len(VALUES) < seen[colour]:
                yield (
                    key,
                    Note(
                        "setup.explorers", "{colour} has {count} explorers in all.", colour=colour, count=totals[colour]
                    ),
                    f"A colour has {len(VALUES)}.",
                )
        for worth in dict.fromkeys(explorer.worth for explorer in group if explorer.worth not in (0, *VALUES)):
            yield (
                key,
                Note("setup.explorers", "No explorer is worth {worth}.", worth=max(worth, 0)),
                f"Give {min(VALUES)} to {max(VALUES)}.",
            )


def _supply(cells: list[tuple[str, Cell]]) -> Found:
    places: dict[str, list[str]] = {}
    for place, here in cells:
        for piece in (here.terrain, *["boat"] * (here.boat is not None), *here.creatures):
            places.setdefault(piece, []).append(place)
    for piece, limit in IN_THE_BOX.items():
        if len(found := places.get(piece, [])) > limit:
            cites = (
                "setup.serpents"
                if piece == "serpent"
                else "setup.supply/counts"
                if piece in SUPPLY
                else "setup.island/counts"
            )
            yield (
                found[limit],
                Note(cites, f"The board has {{count:{piece}}}.", count=len(found)),
                f"The box holds {limit}.",
            )


def _volcano(state: State) -> Found:
    terrains = {place: here.terrain for place, here in state.cells().items()} | dict([state.sunk] if state.sunk else [])
    volcanoes = [place for place, back in state.backs.items() if back == "volcano"]
    for place in volcanoes:
        if terrains[place] not in ("mountain", TILE):
            yield (
                place,
                Note(
                    "tile.volcano",
                    "{place} is a {terrain} with the volcano under it.",
                    place=place,
                    terrain=terrains[place],
                ),
                "Check its terrain and its back.",
            )
    if len(volcanoes) > 1:
        yield (
            volcanoes[1],
            Note("tile.volcano", "There is a volcano under each of {places}.", places=volcanoes),
            "Keep one.",
        )
