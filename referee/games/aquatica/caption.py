"""What both drawings say in words. The state must be a view, with no secrets in it."""

from typing import Any

from referee.core.caption import changed_readings, pending_line
from referee.core.unknown import is_known, sketch, typed
from referee.core.words import counted
from referee.games.aquatica import solo_tribes, turn, writer
from referee.games.aquatica.effects import NOTHING
from referee.games.aquatica.goals import TRACK
from referee.games.aquatica.pieces import Location, Manta, Pile, is_named
from referee.games.aquatica.state import State


def title(state: State, name: str) -> str:
    return state.library[name].title if is_named(name) else "?"


def prices(card: Location) -> str:
    return f"{card.power} power / {card.coins} coin{'s' * (str(card.coins) != '1')}"


def points(card: Location) -> str:
    return f"{card.points} point{'s' * (str(card.points) != '1')}"


def depths(card: Location) -> list[str]:
    return ["depths ?"] if card.depths is None else list(map(str, card.depths)) or ["fully risen"]


def marks(card: Location, owned: bool) -> list[str]:
    """An owned card's manta is of no more interest once it is won."""
    manta = card.manta not in (None, NOTHING) and not (owned and card.depths == ())
    return [
        *[f"manta: {card.manta}"] * manta,
        *[f"{card.coral} coral"] * bool(card.coral),
        *[f"defended by {card.defender}"] * bool(card.defender),
    ]


def tracks(state: State) -> list[str]:
    def vacant(name: str) -> str:
        return "?" if name in state.unseen else "recruited and flipped" if name in state.flipped_tribes else "nobody"

    goals = [
        f"{name}: " + (", ".join(f"{p} {n}" for p, n in zip(players, TRACK, strict=False)) or vacant(name))
        for name, players in state.goals.items()
    ]
    tribes = [
        f"{state.library[name]} ({state.library[name].says.removeprefix('tribe, ')}): "
        + (", ".join(players) or vacant(name))
        for name, players in state.tribes.items()
    ]
    return goals + tribes


def _scored(pile: Pile[Location]) -> str:
    points = [str(card.points) for card in pile.cards]
    worth = f" worth {', '.join(points)}" * any(text != "?" for text in points)
    return (
        "?"
        if pile.more and not points
        else counted(len(points), "card") + worth + ", and maybe others" * bool(pile.more)
    )


def _mantas(pile: Pile[Manta]) -> str:
    is_untyped = pile.more and all(
        manta.kind in ("trained", "fifth") and str(manta) == manta.kind for manta in pile.cards
    )
    return "?" if is_untyped else writer.mantas(pile).replace("others", "maybe others")


def holdings(state: State, player: str) -> list[str]:
    board = state.boards[player]
    coral = [f"coral: {board.coral}"] * (state.surely_has("reefs") or str(board.coral) != "0")
    piles = [f"discards: {writer.characters(board.discards)}", f"scored: {_scored(board.scored)}", *coral]
    return [f"hand: {writer.characters(board.hand)}", "; ".join(piles), f"mantas: {_mantas(board.mantas)}"]


def is_bare(state: State, player: str) -> bool:
    board = state.boards[player]
    return not any(sketch(board.slots)) and not any(board.reefs)


def caption(state: State) -> list[str]:
    decks: dict[str, Pile[Any]] = {
        "location": state.location_deck,
        "character": state.character_deck,
        "reef": state.reef_deck,
    }
    left = [f"{name} deck {len(deck.cards)}" for name, deck in decks.items() if not deck.more]
    left += [f"coral supply {state.coral}"] * (state.coral is not None) + [
        f"location discards {len(state.location_discards.cards)}"
    ] * bool(state.location_discards.cards)
    modules = ", ".join(state.modules) if is_known(state.modules) else "?"
    playing = f" {title(state, state.playing)} is in play." if state.playing else ""
    ending = [f"The end is triggered. Turns after this one: {typed(state.turns_left)}."] * (
        state.turns_left is not None
    )
    level = solo_tribes.get_level(state) if state.surely_has("tribes") else None
    return [
        pending_line(turn.pending, state) + playing,
        *[f"Kings to pick from: {writer.characters(Pile(state.kings))}."] * bool(state.kings),
        *ending,
        *([f"Level {level.number}, {level.title}: recruit all eight tribes to win."] if level else []),
        *[f"Left: {', '.join(left)}."] * bool(left),
        *[f"Modules: {modules}."] * bool(modules),
        *["Dealt from the practice set, whose names and numbers are the referee's own."] * state.library.practice,
        *changed_readings(state.readings),
    ]
