"""Rulings and scores of a dealt game that depend only on what their viewer may see.

Any other position holds only what its players typed, and is ruled on and scored in full.
"""

from contextlib import suppress

from referee.core.errors import BadInput
from referee.core.listing import decider
from referee.core.position import Position
from referee.core.ruling import Ruling

ONLOOKER = "an onlooker"


class RedactedRefusal(Ruling):
    """The refusal of a move that only a secret forbids. It cites the rules, and gives no fact and no suggestion."""

    def __init__(self, refusal: Ruling) -> None:
        super().__init__(refusal.position, refusal.attempt)
        hidden_fact = "The move does not fit what is hidden."
        self.because = [reason._replace(here=hidden_fact) for reason in refusal.because]
        self.assumed, self.basis, self.otherwise, self.instead = [], [], [], []

    @property
    def places(self) -> list[str]:
        return []


def has_secrets(position: Position) -> bool:
    """Return True if `position` is of a dealt game, and so must be shown through a view."""
    # A view stops before an unsettled move, so it would be of another position. No move of a dealt game is unsettled.
    return position.is_dealt() and not position.unsettled_moves()


def check_moves(position: Position, text: str, reveal: bool = False) -> list[Ruling]:
    """Rule on the moves in `text`. Unless `reveal`, a dealt game is seen as the player of the first move sees it."""
    if reveal or not has_secrets(position):
        return position.rulings(text)
    return create_ruling_view(position, _find_acting_player(position, text)).rulings(text)


def create_ruling_view(position: Position, player: str | None) -> Position:
    """Return the view of `player`, in which rulings name their viewer and never ask for a secret to be typed."""
    view = position.view(player)
    view.origin.viewer = player or ONLOOKER
    return view


def play_moves(position: Position, text: str) -> list[Ruling]:
    """Rule on moves that are to be played. What they turn up is shown only if all are legal, and so are played."""
    if not has_secrets(position):
        return position.rulings(text)
    view = create_ruling_view(position, _find_acting_player(position, text))
    first_ruling = Ruling(view, position.attempts(text)[0])
    if first_ruling.verdict == "illegal":
        return [first_ruling]
    rulings = position.rulings(text)
    if rulings[-1].verdict == "legal":
        for ruling in rulings:
            # Under another reading the move might turn up something that it does not under this one.
            ruling.otherwise = check_moves(ruling.position, str(ruling.attempt))[-1].otherwise
        return rulings
    # Where the view has a refusal or a question of its own, the index of the true refusal would be a leak.
    visible_rulings = view.rulings(text)
    if visible_rulings[-1].verdict != "legal":
        return visible_rulings
    return [*visible_rulings[: len(rulings) - 1], RedactedRefusal(rulings[-1])]


def redact_refusal(refusal: Ruling) -> Ruling:
    """Return the refusal of one move as its player may see it."""
    if not has_secrets(refusal.position):
        return refusal
    visible_ruling = check_moves(refusal.position, str(refusal.attempt))[-1]
    return visible_ruling if visible_ruling.verdict == "illegal" else RedactedRefusal(refusal)


def turns_up_secret(ruling: Ruling, player: str | None) -> bool:
    """Return True if the legal move of `ruling` shows `player` something that their earlier view did not give."""
    visible_ruling = Ruling(ruling.position.view(player), ruling.attempt)
    return visible_ruling.verdict != "legal" or visible_ruling.after.view(player) != ruling.after.view(player)


def get_scored_position(position: Position, player: str | None, reveal: bool = False) -> Position:
    """Return what `score` counts: the view of `player`, or of an onlooker while a dealt game is not over."""
    if player is not None and reveal:
        raise BadInput("A score is either a player's view or revealed in full.", "Give only one of the two.")
    view = position.view(player)
    is_hidden = player is not None or (has_secrets(position) and not reveal)
    return view if is_hidden and not position.score().final else position


def describe_view(ruling: Ruling) -> str:
    """Return a sentence that says whose view `ruling` was made from, or an empty string if from the whole position."""
    if not (viewer := ruling.position.origin.viewer):
        return ""
    if ruling.verdict == "depends":
        return f"That is hidden from {viewer} until the moves before it are played."
    return f"Ruled from what {viewer} may see."


def _find_acting_player(position: Position, text: str) -> str | None:
    """Return who makes the first move in `text`. An onlooker's view decides, so that the choice shows no secret."""
    attempt = position.attempts(text)[0]
    if attempt.player:
        return attempt.player
    with suppress(BadInput):
        if (player := Ruling(position.view(), attempt).player) in position.players:
            return player
    return decider(position)
