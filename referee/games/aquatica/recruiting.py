"""Recruit: a character from the row, or a tribe."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.core.unknown import Answer, Question
from referee.games.aquatica import copies, ending, reefs, tribes
from referee.games.aquatica.doing import Doing, Price
from referee.games.aquatica.findings import Assumed, Findings, Ground, Proper
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import is_named
from referee.games.aquatica.state import Due, State


def _move(state: State, place: int) -> Move:
    """By name alone for the leftmost of that name."""
    name = state.characters[place - 1]
    if not is_named(name):
        return Move("recruit", number=place)
    return Move("recruit", name, place * (state.characters.index(name) + 1 != place))


def _may_be_in_row(state: State, name: str) -> bool:
    return state.library[name].kind == "character" and copies.has_spare_copy(state, name)


def _place(state: State, move: Move) -> int | None:
    """Where the character is, from 1 on the left."""
    row = state.characters
    if not move.name:
        return move.number if 1 <= move.number <= len(row) else None
    places = [n for n in range(1, len(row) + 1) if move.number in (0, n)]
    found = next((n for n in places if row[n - 1] == move.name), None)
    unknown = [row[n - 1][1:] for n in places if not is_named(row[n - 1])]
    if found is None and unknown and _may_be_in_row(state, move.name):
        there = [Answer(move.name, f"{key}: {move.name}") for key in unknown]
        other = copies.find_spare_character(state, move.name)
        elsewhere = Answer(other, f"{unknown[0]}: {other}")
        text = f"Is {state.library[move.name]} among the row's untyped characters? The price goes by the place."
        if any(key != f"character {row.index('?' + key) + 1}" for key in unknown):
            text += " The row has moved, and these lines go by the file's own places. A `reveal` goes by the new."
        raise Question(text, [*there, elsewhere], samples=True, cases=[there[0], elsewhere])
    return found


def _options(state: State, due: Due) -> Iterator[Move]:
    yield from (_move(state, place) for place in range(1, len(state.characters) + 1))
    if due.effect.verb == "recruit":
        yield from tribes.iter_recruit_moves(state, due.player)


def _get_recruited_kind(move: Move) -> str:
    return "tribe" if move.verb == "hire" else "character"


def _is_main_action(state: State, due: Due) -> bool:
    return due.source == "card" and due.player == state.turn


def _check(state: State, due: Due, move: Move) -> Findings:
    if _is_main_action(state, due) and state.recruited_kind not in ("", _get_recruited_kind(move)):
        yield Note("tribe.recruit/instead", "The card has already recruited a {kind}.", kind=state.recruited_kind)
    if move.verb == "hire":
        yield from tribes.check_recruit(state, due, move)
        return
    place = _place(state, move)
    if place is None:
        what = state.library[move.name].title if move.name else "character"
        yield Note(
            "recruit.pay",
            "The row has no {what}{where}.",
            what=what,
            where=f" at place {move.number}" * bool(move.number),
        )
        return
    yield Proper(_move(state, place))
    if not move.number and state.characters.count(move.name) > 1:
        other = len(state.characters) - state.characters[::-1].index(move.name)
        yield Assumed(
            "The row has that character twice, and this is the cheaper. The other is `{move} at {n}`.",
            move=move,
            n=other,
        )
    if due.effect.verb == "free recruit":
        yield Ground("icon.free-recruit", "{player} pays nothing.")


def _price(state: State, due: Due, move: Move) -> Price:
    if move.verb == "hire":
        return tribes.get_price(state, move)
    place = _place(state, move) or 1
    name = state.characters[place - 1]
    return Price(
        place - 1,
        "coins",
        "recruit.pay",
        state.library[name].title if is_named(name) else "the character",
        f"place {place} of the row",
    )


def take_from_row(state: State, place: int, events: list[Note]) -> str:
    row = state.characters
    new, state.character_deck = ending.deal(state.character_deck, 1, lambda n: f"?character deck {n}")
    state.characters = (*row[: place - 1], *row[place:], *new)
    joins = f", and {state.library[new[0]] if is_named(new[0]) else 'a new one'} joins on the right" if new else ""
    events.append(
        Note("recruit.refill", "The characters slide left{joins}." + ending.untyped(state.character_deck), joins=joins)
    )
    if new and ending.has_run_out(state.character_deck):
        if state.has("reefs"):
            events.append(
                Note("end.character-deck", "That is the last of the character deck, which with reefs ends nothing.")
            )
        else:
            ending.trigger(state, Note("end.character-deck", "That is the last of the character deck."), events)
    return row[place - 1]


def _recruit(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    if _is_main_action(state, due) and (state.tribes or move.verb == "hire"):
        state.recruited_kind = _get_recruited_kind(move)
    if move.verb == "hire":
        return tribes.recruit_tribe(state, due.player, move, events)
    place = _place(state, move) or 1
    events.append(Note("recruit.pay", "The character goes to {player}'s hand.", player=due.player))
    state.change(due.player, hand=state.boards[due.player].hand.plus(take_from_row(state, place, events)))
    if due.effect.verb == "recruit":
        state.recruited_for = max(state.recruited_for, place - 1)
    return reefs.comes_with(state, due.player, place)


def remove_leftmost(state: State, due: Due, events: list[Note]) -> list[Due]:
    """Matrona's with two players, or a card's own."""
    if state.characters:
        name = state.characters[0]
        who = state.library[name] if is_named(name) else "the leftmost character"
        cites = "matrona.two-players" if due.source == "rule" else "card.all-effects"
        basis = state.basis(due)
        events.append(Note(cites, "{who} leaves the row, and the game.", who=who, basis=basis))
        state.gone += (take_from_row(state, 1, events),)
        if state.has("reefs"):
            events.append(Note("matrona.reef-stays", "The reef tokens stay where they are."))
    return []


RECRUIT = Doing(("recruit", "hire"), _options, _check, _recruit, _price)
FREE_RECRUIT = RECRUIT._replace(price=None)
