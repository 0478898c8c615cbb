"""`peek`: what a player may look at or count. It is no move of the game, but players argue over it."""

from typing import Any

from referee.core.notes import Note
from referee.core.unknown import typed
from referee.core.words import Vocabulary
from referee.games.aquatica.findings import Findings, Ground
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Pile
from referee.games.aquatica.state import State

COUNT = "count"
OWN = "own"
LOCATION_DISCARDS = "location discards"
_PRIVATE_PILES = ("hand", "discards", "scored")
PLAYER_TARGET = Vocabulary(
    "pile of a player",
    [*_PRIVATE_PILES, "top discard", "mantas", "locations"],
    {
        "cards": "hand",
        "discard pile": "discards",
        "scoring pile": "scored",
        "score pile": "scored",
        "scored locations": "scored",
        "board": "locations",
    },
)
TABLE_TARGET = Vocabulary(
    "pile of the main board",
    [LOCATION_DISCARDS, "location deck", "character deck", "reef deck", "decks", "kings"],
    dict.fromkeys(("discards", "discard pile", "discarded locations", "location discard pile"), LOCATION_DISCARDS),
)


def _describe_size(state: State, target: str) -> str:
    pile: Pile[Any] | None = getattr(state, target.replace(" ", "_"), None) if " " in target else None
    return f" There are {len(pile.cards)}." if pile and not pile.more and (pile.cards or state.complete) else ""


def _check_table_peek(state: State, player: str, target: str, is_count: bool) -> Findings:
    if target == LOCATION_DISCARDS or is_count:
        text = (
            "The cards of the {target} may be counted by anyone.{size}" if is_count else "The {target} are open.{size}"
        )
        yield Ground("secret.piles/open", text, target=target, size=_describe_size(state, target))
    elif target != "kings":
        yield Note("secret.piles/decks", "The cards of the {target} are face down.", target=target)
    elif typed(state.step) == "draft" and player == state.turn:
        yield Ground("secret.piles/decks", "{player} is picking from those kings.")
    else:
        yield Note("secret.piles/decks", "{player} is not picking a king.")


def check_peek(state: State, player: str, move: Move) -> Findings:
    """`move.name` is the owner, if any. `move.shown` is the target, after `OWN` and before `COUNT` where they apply."""
    words = str(move.shown)
    target, is_count = words.removeprefix(OWN).removesuffix(COUNT).strip(), words.endswith(COUNT)
    owner = player if words.startswith(OWN) else move.name
    if typed(state.step) == "over":
        yield Ground("secret.piles", "The game is over.")
    elif not owner:
        yield from _check_table_peek(state, player, target, is_count)
    elif owner == player:
        yield Ground("secret.piles", "The cards are {player}'s own.")
    elif target and target not in _PRIVATE_PILES:
        yield Ground("secret.piles", "Everyone may see {owner}'s {target}.", owner=owner, target=target)
    elif is_count:
        yield Ground("secret.piles/sizes", "{player} asks only how many cards {owner} has there.", owner=owner)
    else:
        open_part = " Only the top one may be seen." * (target == "discards")
        yield Note("secret.piles", "Those are {owner}'s cards, not {player}'s.{open}", owner=move.name, open=open_part)
