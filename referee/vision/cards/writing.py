"""Writes what a card game's reader saw as a position, with what the players add."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from referee.core.errors import BadInput
from referee.core.game import AnyGame, Fields
from referee.core.position import Position
from referee.core.readings import defaults
from referee.vision import Known
from referee.vision.cards.naming import Card
from referee.vision.draft import Alternative, Change, Doubt, Draft, Written, record
from referee.vision.photos import Array, Photo

_SETTINGS = ("readings", "players", "cards", "guesses", "modules", "variant", "mix")
Places = Callable[[Any], Mapping[str, str]]
"""What a state has at each place that a photo can show."""


class Seen(NamedTuple):
    reading: str
    corners: Array | None
    """None if it is not in view."""
    why: str = ""
    """Why it is a doubt, if it is."""
    alternatives: Sequence[Alternative] = ()

    @classmethod
    def of(cls, card: Card) -> Seen:
        return cls(card.name or "?", card.shape.corners, card.why, card.alternatives)


def settings(game: AnyGame, known: Known, seats: int = 2) -> Fields:
    """The players, the cards and the house rules, from an earlier position or the lines given."""
    usual = game.players(game.new(seats, defaults(game.name), Random(0), deal=False))
    earlier = known.after.fields() if known.after else {"players": ", ".join(usual)}
    fields = {"game": game.name} | {key: earlier[key] for key in _SETTINGS if key in earlier}
    general = [line for line in known.given if game.key(line.partition(":")[0]) in (*_SETTINGS, "turn")]
    general += [line for line in known.given if line.partition(":")[0].strip() == "readings"]
    told = record(game, fields, general, known.readings).start.fields()
    return {key: told[key] for key in ("game", *_SETTINGS, "turn") if key in told}


def refuse_marks(game: AnyGame, known: Known) -> None:
    if known.marks:
        raise BadInput(f"{game.title} has no hexes to mark.", "Leave the option out.", "--hex")


def require(cards: list[Card], photo: Photo, cause: str) -> None:
    if not cards:
        raise BadInput(
            cause, "Fill the frame with the cards, from above and clear of glare, so that their names show.", photo.name
        )


def draft(
    photo: Photo,
    game: AnyGame,
    known: Known,
    fields: Fields,
    seen: Mapping[str, Seen],
    places: Places,
    notes: list[str],
) -> Draft:
    if not known.after and not any(game.key(line.partition(":")[0]) == "players" for line in known.given):
        notes = [*notes, f"The players are a guess: {fields['players']}. Put yours in `players`, clockwise."]
    outlines = {place: each.corners for place, each in seen.items() if each.corners is not None}
    return Draft(photo, outlines, partial(_write, game, known, fields, seen, places, notes), known.given)


def _write(
    game: AnyGame,
    known: Known,
    fields: Fields,
    seen: Mapping[str, Seen],
    places: Places,
    notes: list[str],
    given: Sequence[str],
) -> Written:
    read = places(record(game, fields, (), ()).start.scene())
    position: Position = record(game, record(game, fields, given, known.readings).start.fields(), (), ()).start
    now, named = places(position.scene()), {game.key(line.partition(":")[0]) for line in given}
    open_ = [place for place in seen if game.key(place) not in named and now.get(place) == read.get(place)]
    doubts = [Doubt(place, seen[place].why, seen[place].alternatives) for place in open_ if seen[place].why]
    unseen = [place for place in open_ if seen[place].corners is None and not seen[place].why]
    left = {*unseen, *(doubt.place for doubt in doubts)}
    readings = {place: now[place] for place in seen if place in now and place not in left}
    before = places(known.after.scene()) if known.after else {}
    changes = [Change(p, before[p], reading) for p, reading in readings.items() if before.get(p, reading) != reading]
    return Written(position, readings, doubts, unseen, changes, notes, (), ())
