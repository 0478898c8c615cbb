"""What a player does to the locations on their own board: Raise, Score and Seed."""

from collections.abc import Callable, Iterator

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.games.aquatica import ending, mantas, reefs, tribes
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.effects import NOTHING, UNKNOWN
from referee.games.aquatica.findings import Findings, Ground, Proper
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location, Manta
from referee.games.aquatica.state import Due, State

CHEAP = 3
_ICONS = {"raise": "icon.raise", "raise fully": "icon.raise-fully", "raise up to": "icon.raise-up-to-three"}


def slot_name(player: str, slot: int) -> str:
    return f"{player} slot {slot}"


def own(state: State, player: str, slot: int) -> Location:
    location = state.at(player, slot)
    assert location
    return location


def no_location(rule: str, player: str, slot: int) -> Note:
    return Note(rule, "{owner} has no location in slot {slot}.", owner=player, slot=slot, places=[player])


def slide(state: State, player: str, slot: int, by: int, events: list[Note]) -> None:
    location = own(state, player, slot)
    location = location._replace(depths=location.showing(slot_name(player, slot))[by:])
    state.put(player, slot, location)
    if not location.depths:
        has_risen(state, player, slot, events)


def has_risen(state: State, player: str, slot: int, events: list[Note]) -> None:
    location = own(state, player, slot)
    key, face = f"{location.key} manta", location.manta
    if face == NOTHING:
        events.append(Note("raise.manta", "Slot {slot} is fully risen, and shows no manta.", slot=slot))
        return
    manta = Manta(UNKNOWN, "maybe", key=key) if face is None else Manta(face, "wild", key=key)
    mantas.receive_manta(state, player, manta)
    gets = "its wild manta, if it shows one" if face is None else f"the manta `{manta}`, ready"
    events.append(
        Note(
            "raise.manta", "Slot {slot} is fully risen, and {player} gets {gets}.", slot=slot, player=player, gets=gets
        )
    )


def _other_location(due: Due) -> str:
    """The guide asks for a different location with each raise icon but one."""
    return "raise.other-location" + "/up-to" * (due.effect.verb == "raise up to")


def _rest_of(due: Due) -> str:
    """A depth's or a manta's effect becomes optional once some of it is used."""
    return "what is left of the effect" if due.optional and due.source != "reef" else "the effect"


def _check_slot(state: State, due: Due, move: Move, rule: str) -> Findings:
    """A depth acts on another location, and a reef on its own slot's."""
    slot = move.number
    if not state.at(due.player, slot):
        yield no_location(rule, due.player, slot)
    elif due.source == "depth" and slot == due.slot and move.verb != "seed":
        cites = "raise.other-location/score" if move.verb == "score" else _other_location(due)
        yield Note(cites, "The effect comes from slot {slot} itself.", slot=slot)
    elif due.source == "reef" and slot != due.slot:
        yield Note("reef.use", "The reef's ability is for slot {own}, not slot {slot}.", own=due.slot, slot=slot)


def _raises(state: State, due: Due) -> Iterator[Move]:
    for slot, location in state.filled(due.player):
        left = 1 if location.depths is None else len(location.depths)
        sizes = [left] if due.effect.verb == "raise fully" else range(1, min(left, due.effect.n) + 1)
        yield from (Move("raise", number=slot, by=by) for by in sizes if by)


def _by(due: Due, move: Move, left: int) -> int:
    if move.by:
        return move.by
    if due.effect.verb == "raise fully" or move.shown:
        return left
    if min(due.effect.n, left) > 1:
        raise BadInput(f"`{move}` does not say by how many depths.", f"Write `{move} by 1`, or another number.")
    return 1


def _check_raise(state: State, due: Due, move: Move) -> Findings:
    yield from _check_slot(state, due, move, "raise.depths")
    if not (location := state.at(due.player, move.number)):
        return
    effect, left = due.effect, len(location.showing(slot_name(due.player, move.number)))
    by = _by(due, move, left)
    facts = {"slot": move.number, "left": left, "by": by, "n": effect.n}
    rule = "raise.depths" if effect.verb == "raise" else _ICONS[effect.verb]
    if not left or by > left:
        yield Note(
            "raise.depths",
            "Slot {slot} shows {left:depth}." if left else "Slot {slot} is fully risen already.",
            **facts,
        )
    elif effect.verb == "raise fully" and by < left:
        yield Note(rule, "Slot {slot} shows {left:depth}, and the effect covers them all.", **facts)
    if effect.verb != "raise fully" and by > effect.n:
        yield Note(rule, "The effect has {n:depth} to give, not {by}.", **facts)
    yield Proper(Move("raise", number=move.number, by=by))
    yield Ground("raise.depths", "Slot {slot} shows {left:depth}, and goes up {by}.", **facts)
    if due.source == "depth" or effect.verb != "raise":
        yield Ground(_ICONS[effect.verb], "{what} is `{effect}`.", what=_rest_of(due), effect=effect)
    if due.source == "depth":
        yield Ground(_other_location(due), "The effect comes from slot {own}, another location.", own=due.slot)


def _raise(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    covered = [f"`{depth}`" for depth in (own(state, due.player, move.number).depths or ())[: move.by]]
    events.append(Note("raise.depths", "That covers {covered}, for no reward.", covered=covered))
    slide(state, due.player, move.number, move.by, events)
    return due.left(move.by) if due.effect.verb == "raise" else []


def _check_score(state: State, due: Due, move: Move) -> Findings:
    yield from _check_slot(state, due, move, "score.location")
    location = state.at(due.player, move.number)
    if location and (left := len(location.showing(slot_name(due.player, move.number)))):
        yield Note("score.location", "Slot {slot} still shows {left:depth}.", slot=move.number, left=left)
    yield Ground("score.location", "Slot {slot} is fully risen.", slot=move.number)
    if due.source in ("depth", "manta"):
        yield Ground("icon.score", "{what} is `{effect}`.", what=_rest_of(due), effect=due.effect)


def _score(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    player, board = due.player, state.boards[due.player]
    location = own(state, player, move.number)
    state.put(player, move.number, None)
    state.change(player, scored=board.scored.plus(location._replace(coral=0)), coral=board.coral + location.coral)
    events.append(Note("score.location", "The location goes face down to {player}'s scoring pile.", player=player))
    if location.coral:
        events.append(
            Note(
                "score.location-coral", "{player} moves its {n} coral to their supply.", n=location.coral, player=player
            )
        )
    return [due] * bool(location.coral) if due.effect.verb == "score while seeded" else due.left(1)


def _check_seed(state: State, due: Due, move: Move) -> Findings:
    slot = move.number
    if state.told_modules and not state.has("reefs"):
        yield Note("seed.place", "The game is not played with the reefs module, so there is no coral.")
    yield from _check_slot(state, due, move, "seed.place")
    location = state.at(due.player, slot)
    if slot in due.seeded:
        yield Note("seed.spread", "This effect has already seeded slot {slot}.", slot=slot)
    if (
        location
        and due.effect.verb == "seed if cheap"
        and location.number("points", slot_name(due.player, slot)) > CHEAP
    ):
        yield Note("reef.use", "The location in slot {slot} is worth more than 3 points.", slot=slot)
    if ending.is_coral_exhausted(state):
        yield Note("end.coral/reserve", "The supply and the reserve are both gone.")
    yield Ground("seed.place", "{player} has a location in slot {slot}.", slot=slot)
    if tribes.is_extra_seed(state, due):
        yield Ground("tribe.ongoing/extra-seed", "{tribe} adds this Seed.", tribe=state.library[due.name])
    if due.seeded:
        yield Ground("seed.spread", "This effect has not seeded slot {slot} yet.", slot=slot)


def _seed(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    slot, location = move.number, own(state, due.player, move.number)
    events.append(Note("seed.place", "Slot {slot} now has {n} coral.", slot=slot, n=location.coral + 1))
    state.take_in("reefs")
    ending.take_coral(state, events)
    state.put(due.player, slot, location._replace(coral=location.coral + 1))
    state.used += (due.name,) * tribes.is_extra_seed(state, due)
    return [
        *reefs.ability(state, due.player, slot, "seed"),
        *due._replace(seeded=(*due.seeded, slot)).left(1),
        *tribes.list_extra_seeds(state, due.player),
    ]


def gain_coral(state: State, due: Due, events: list[Note]) -> list[Due]:
    state.take_in("reefs")
    for _ in range(due.effect.n * state.has("reefs")):
        note = Note("icon.coral", "{player} adds a coral to their supply.", player=due.player)
        ending.gain_coral(state, due.player, note, events)
    return []


def _each_slot(verb: str) -> Callable[[State, Due], Iterator[Move]]:
    return lambda state, due: (Move(verb, number=slot) for slot, _ in state.filled(due.player))


RAISE = Doing(("raise",), _raises, _check_raise, _raise)
SCORE = Doing(("score",), _each_slot("score"), _check_score, _score)
SEED = Doing(("seed",), _each_slot("seed"), _check_seed, _seed)
