"""Recruiting a tribe, and the bonus that follows a Seed."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.games.aquatica import placing, solo_tribes
from referee.games.aquatica.cards import TRIBES_IN_PLAY, Card
from referee.games.aquatica.doing import Price
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground, Presumed, Proper
from referee.games.aquatica.move import FLIPPED, Move
from referee.games.aquatica.pieces import TURN_ORDER
from referee.games.aquatica.printed_numbers import create_printed_number
from referee.games.aquatica.state import Due, State


def _takes_wild(state: State) -> bool:
    level = solo_tribes.get_level(state)
    return not level.allows_flip if level else state.readings["tribe-manta"] == "any"


def _prefers_wild(state: State, player: str) -> bool:
    """Return True if a wild manta goes before the fifth. The readings are consulted only if `player` has a fifth."""
    return any(manta.kind == "fifth" for manta in state.boards[player].mantas.cards) and _takes_wild(state)


def _allows_flip(state: State) -> bool:
    level = solo_tribes.get_level(state)
    return bool(level and level.allows_flip)


def _has_trained_manta(state: State, player: str) -> bool:
    return any(manta.kind == "trained" for manta in state.boards[player].mantas.cards)


def _is_flip(state: State, player: str, move: Move) -> bool:
    """A recruit that names no manta flips the tribe if that is the only way left."""
    return bool(move.shown) or (not move.manta and not _has_trained_manta(state, player) and _allows_flip(state))


def iter_recruit_moves(state: State, player: str) -> Iterator[Move]:
    if not state.tribes:
        return
    manta_names = list(placing.place_names(state, player, _prefers_wild(state, player)))
    has_choice = _allows_flip(state) and _has_trained_manta(state, player)
    for tribe in state.tribes:
        yield from (Move("hire", tribe, manta=name) for name in manta_names)
        yield from [Move("hire", tribe, shown=FLIPPED)] * has_choice


def _check_flip(state: State, player: str, move: Move) -> Findings:
    level = solo_tribes.get_level(state)
    if not level:
        yield Note("tribe.manta", "Only a solo game with tribes lets one be flipped in place of taking a manta.")
    elif not level.allows_flip:
        yield Note("solo.levels/manta", "At level {n} a tribe cannot be flipped.", n=level.number)
    else:
        yield Ground("solo.levels/flip", "At level {n} the tribe may be flipped, with no manta.", n=level.number)
        if not _has_trained_manta(state, player):
            yield Proper(move._replace(shown=""))
            yield from placing.assume_no_more_trained(state, player)


def _check_manta(state: State, player: str, move: Move) -> Findings:
    level = solo_tribes.get_level(state)
    rule = "tribe.manta/trained" if not level else "solo.levels/flip" if level.allows_flip else "solo.levels/manta"
    yield from placing.check_placing(state, player, move, rule, lambda: _takes_wild(state))
    manta = placing.choose_manta(state, player, move.manta, _prefers_wild(state, player))
    if manta and manta.kind == TURN_ORDER and (level or not _takes_wild(state)):
        yield Note("setup.turn-order-mantas/tribes", "That would place {player}'s turn-order manta.")
    if level:
        yield Ground(rule, "At level {n} the tribe takes that manta.", n=level.number)


def check_recruit(state: State, due: Due, move: Move) -> Findings:
    tribe = state.library[move.name]
    if state.told_modules and not state.has("tribes"):
        yield Note("setup.tribes", "The game is not played with tribes.")
        return
    if move.name not in state.tribes and len(state.tribes) >= TRIBES_IN_PLAY:
        yield Note("setup.tribes", "{tribe} is not among the eight tribes in play.", tribe=tribe)
    elif state.is_unseen("tribes", move.name):
        placing.ask_who_is_on(state, tribe.name)
    elif move.name not in state.tribes:
        yield Presumed(
            "{tribe} is not typed under `tribes`, and is taken to be in play, with no manta on it.", tribe=tribe
        )
    if due.effect.verb == "free recruit":
        yield Note("icon.free-recruit", "The effect recruits a character, and {tribe} is a tribe.", tribe=tribe)
    if move.name in state.flipped_tribes:
        yield Note("tribe.once", "{player} has already recruited {tribe}, and flipped it.", tribe=tribe)
    elif due.player in state.tribes.get(move.name, ()):
        yield Note("tribe.once", "{player} already has a manta on {tribe}.", tribe=tribe)
    yield from (_check_flip if _is_flip(state, due.player, move) else _check_manta)(state, due.player, move)
    yield Ground("tribe.recruit", "{player} uses a Recruit effect on {tribe}.", tribe=tribe, basis=tribe.basis)


def get_price(state: State, move: Move) -> Price:
    tribe, manta_count = state.library[move.name], len(state.tribes.get(move.name, ()))
    base = create_printed_number(f"{tribe.name} cost", f"What is the base price of {tribe}?", tribe.cost)
    working = (
        f"{base}, and 1 for each of the {manta_count} on it"
        if manta_count > 1
        else f"{base}, and 1 for the manta on it" * manta_count
    )
    return Price(base + manta_count, "coins", "tribe.cost", tribe.title, working, is_tribe=True)


def recruit_tribe(state: State, player: str, move: Move, events: list[Note]) -> list[Due]:
    """Mark the tribe of `move` as recruited, and return the effects of its instant bonus."""
    tribe, holders = state.library[move.name], state.tribes.get(move.name, ())
    state.take_in("tribes")
    if _is_flip(state, player, move):
        state.tribes = state.tribes | {move.name: holders}
        state.flipped_tribes += (move.name,)
        events.append(Note("solo.levels/flip", "{tribe} is flipped, and gives no bonus.", tribe=tribe))
        return []
    manta = placing.give_up(state, player, move.manta, _prefers_wild(state, player))
    state.tribes = state.tribes | {move.name: (*holders, player)}
    events.append(
        Note("tribe.manta", "{player}'s manta `{manta}` stays on {tribe}.", player=player, manta=manta, tribe=tribe)
    )
    if tribe.timing == "ongoing":
        how = "after a Seed" if adds_seed(tribe) else f"with `use {tribe.name}`"
        text = "From now on {player} has its bonus once a turn, {how}."
        events.append(Note("tribe.ongoing", text, player=player, how=how))
        return []
    if tribe.timing:
        events.append(Note("tribe.instant", "{tribe} gives its bonus now.", tribe=tribe))
    effects = tribe.effects if tribe.timing else (Effect("maybe more"),)
    return [Due(player, effect, "tribe", tribe.name) for effect in effects]


def adds_seed(tribe: Card) -> bool:
    return tribe.timing == "ongoing" and tribe.has("extra seed")


def is_extra_seed(state: State, due: Due) -> bool:
    return due.source == "tribe" and adds_seed(state.library[due.name])


def list_extra_seeds(state: State, player: str) -> list[Due]:
    """Return the optional Seeds that the unused tribes of `player` add to a Seed on their own turn."""
    waiting_names = [due.name for due in state.due]
    return [
        Due(player, Effect("seed"), "tribe", name, optional=True)
        for name, holders in state.tribes.items()
        if player in holders and adds_seed(state.library[name])
        if player == state.turn and name not in (*state.used, *waiting_names)
    ]
