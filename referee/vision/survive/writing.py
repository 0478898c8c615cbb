"""Writes what was seen as a position, with what the players add and what an earlier position knew."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from referee.core.game import Fields
from referee.core.origin import Origin
from referee.core.position import Position
from referee.core.words import listed
from referee.games.survive import GAME
from referee.games.survive.board import HEXES, ISLAND
from referee.games.survive.pieces import COLOURS, GREEN_BACKS, SEA, TILE, UNTYPED, VALUES
from referee.games.survive.state import MORE, State
from referee.vision import Known
from referee.vision.draft import Alternative, Doubt, Written, record
from referee.vision.survive import following
from referee.vision.survive.contents import spelled
from referee.vision.survive.weighing import Sighting

_MOST_ALTERNATIVES = 5
_SURE_GROUND = 0.995


_record = partial(record, GAME)


def _carried(earlier: State | None) -> Fields:
    """What outlasts the moves that were made since."""
    if earlier is None:
        return {"game": GAME.name, "players": ", ".join(COLOURS)}
    fields = Position(Origin(GAME, earlier), None, earlier).fields()
    return {key: fields[key] for key in ("game", "readings", "players", "hands", "safe", "lost") if key in fields}


def table(earlier: State | None, known: Known) -> State:
    """The players, the house rules and who has left the game."""
    state: State = _record(_carried(earlier), known.given, known.readings).start.scene()
    return state


def _line(place: str, sighting: Sighting | None, earlier: State | None) -> str:
    if sighting and not sighting.doubt:
        return spelled(place, sighting.cells[0])
    grounds: dict[str, float] = defaultdict(float)
    for here, chance in zip(sighting.cells, sighting.chances, strict=True) if sighting else ():
        grounds[here.terrain] += chance
    sunk = earlier is not None and earlier.cells()[place].is_sea and not sighting
    ground = next((ground for ground, chance in grounds.items() if chance > _SURE_GROUND), SEA * sunk)
    if place not in ISLAND or not ground:
        return "?"
    back = earlier.backs.get(place) if earlier and ground == earlier.cells()[place].terrain != SEA else None
    return f"{ground}({back}), ?" if back else f"{ground}, ?"


def write(
    sightings: Mapping[str, Sighting],
    earlier: State | None,
    oriented: bool,
    readings: Sequence[str],
    given: Sequence[str],
) -> Written:
    """`oriented` says that `earlier` is known to name the hexes as the sightings do."""
    followed = earlier if oriented else None
    lines = {place: _line(place, sightings.get(place), followed) for place in HEXES}
    fields = _carried(earlier)
    fields["complete"], fields["board"] = "yes", {place: line for place, line in lines.items() if line != SEA}
    told = _record(fields, given, readings)
    state: State = told.start.scene()
    named = {*told.sheet, *(GAME.key(entry.key) for entry in told.sheet.under("board") if entry.given)}
    doubts = [_doubt(place, sightings[place]) for place in state.vague if place in sightings and place not in named]
    seats: Sequence[str] = ()
    if earlier is None and not told.sheet["players"][-1].given:
        likely = [sightings[doubt.place].cells[0] for doubt in doubts if doubt.alternatives]
        present = {*map(str, state.explorers()), *(str(explorer) for here in likely for explorer in here.everyone)}
        enough = len(present) > 1 and state.readings["two-colours"] == "no"
        seats = [colour for colour in COLOURS if colour in present or not enough]
        state = _record(fields | {"players": ", ".join(seats)}, given, readings).start.scene()
    state = state.copy()
    settled = {place: here for place, here in state.board.items() if place not in state.vague}
    if len(state.explorers()) < len(VALUES) * len(state.seats.colours):
        state.more_safe |= not any(entry.given for entry in told.sheet.get("safe", []))
        state.more_lost |= not any(entry.given for entry in told.sheet.get("lost", []))
    if followed:
        state.board |= following.with_values(followed, settled)
        still = [place for place in settled if settled[place].is_tile and place in followed.backs]
        same = [place for place in still if followed.cells()[place].terrain in (settled[place].terrain, TILE)]
        state.backs = {place: followed.backs[place] for place in same} | state.backs
    if earlier and _may_have_drawn(earlier, state) and not any(e.given for e in told.sheet.get("hands", [])):
        state.hands = {player: hand + (MORE,) * (MORE not in hand) for player, hand in state.hands.items()}
    position = _record(told.start.fields_of(state), (), ()).start
    shown = {place: spelled(place, here) for place, here in settled.items()}
    return Written(
        position,
        {place: reading.removeprefix(SEA).removeprefix(", ") for place, reading in shown.items() if reading != SEA},
        sorted(doubts, key=lambda doubt: HEXES.index(doubt.place)),
        [place for place in HEXES if place in state.vague and place not in {doubt.place for doubt in doubts}],
        following.changes(followed, settled) if followed else [],
        _notes(earlier, oriented, state) if earlier else [],
        seats,
        [colour for colour in COLOURS if seats and colour not in seats],
    )


def _doubt(place: str, sighting: Sighting) -> Doubt:
    pairs = [*zip(sighting.cells, sighting.chances, strict=True)][:_MOST_ALTERNATIVES]
    kept = [pair for rank, pair in enumerate(pairs) if rank < 2 or pair[1] >= 0.005]
    return Doubt(place, sighting.doubt, [Alternative(spelled(place, here), round(chance, 3)) for here, chance in kept])


def _may_have_drawn(earlier: State, state: State) -> bool:
    """Whether a tile that could have a red back may have been taken since."""
    before, after = earlier.cells(), state.cells()
    taken = [place for place in ISLAND if not before[place].is_sea and not after[place].is_tile]
    return any(earlier.backs.get(place) not in GREEN_BACKS for place in [*taken, *(earlier.sunk or ())[:1]])


def _notes(earlier: State, oriented: bool, state: State) -> list[str]:
    if not oriented:
        return [
            "That position does not show which way round the board is. Row A is the far one in this photo,"
            " and no value or back is carried over. --hex settles it."
        ]
    notes = []
    if any(explorer.worth for here in earlier.cells().values() for explorer in here.everyone):
        notes.append("Values follow their explorers, who are taken to have made the fewest steps.")
    before, after = (Counter(e.colour for e in each.explorers() if e.worth) for each in (earlier, state))
    if lost := before - after:
        counts = listed(f"{count} {colour}" for colour, count in lost.items())
        notes.append(f"The values of {counts} could not be followed. Only the earlier file has them, so keep it.")
    cells = state.cells()
    if unsure := [place for place in earlier.backs if cells[place].terrain == UNTYPED]:
        notes.append(f"The back is left out for {listed(unsure)}, where the tile may have sunk.")
    if any(set(hand) - {MORE} for hand in earlier.hands.values()):
        notes.append("Hands are kept as they were. Take out any tile that has been played.")
    return notes
