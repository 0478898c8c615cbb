"""From a photo of species in Oceans to a draft of their position."""

import re

import cv2
import numpy as np

from referee.core.errors import BadInput
from referee.core.game import Fields
from referee.core.unknown import is_known, typed
from referee.core.words import listed
from referee.games.oceans import GAME
from referee.games.oceans.cards import Library
from referee.games.oceans.state import State
from referee.vision import Known
from referee.vision.cards import finding, naming, writing
from referee.vision.cards.writing import Seen
from referee.vision.draft import Alternative, Draft, record
from referee.vision.oceans import grouping
from referee.vision.photos import Photo

_SPACES = 10
_PLAIN = 0.5
"""How plainly each fish and each free space must show."""
_NONE = Alternative("none", 0.05)
"""There is no such card."""
_TWINS = "impostor cleaner"


def read(photo: Photo, known: Known) -> Draft:
    writing.refuse_marks(GAME, known)
    library: Library = record(GAME, writing.settings(GAME, known), (), ()).start.scene().library
    sight = finding.look(photo.pixels)
    cards = [
        _told_apart(card)
        for card in naming.Naming(sight, _printed(library)).thorough()
        if not library.scenarios.get(card.name)
    ]
    writing.require([card for card in cards if card.name or card.alternatives], photo, "No trait card was found in it.")
    cards = [card for card in cards if card.line or not sight.is_blank(card.shape)]
    rows = grouping.rows(grouping.species(*grouping.sorted_out(cards, sight.of_kind("strip"))))
    fields = writing.settings(GAME, known, int(np.clip(len(rows), GAME.player_counts[0], GAME.player_counts[-1])))
    players = str(fields["players"]).split(", ")
    if len(rows) > len(players):
        advice = "List all who play, as `--given 'players: ...'`, or take one player's species alone."
        raise BadInput(f"Its cards face {len(rows)} ways, and there are {len(players)} players.", advice, photo.name)
    first = players.index(str(fields["turn"])) if fields.get("turn") in players else 0
    owned = dict(zip(players[first:] + players[:first], rows, strict=False))
    named = {f"{player}{n}": one for player, row in owned.items() for n, one in enumerate(row, 1)}
    seen, lines = dict[str, Seen](), dict[str, str]()
    for name, one in named.items():
        own = {f"{name} fish": _fish(sight, one)}
        own |= {f"{name} trait {number}": trait for number, trait in enumerate(_traits(fields, one), 1)}
        fish, *traits = (each.reading for each in own.values())
        lines[name], seen = ", ".join([f"{fish} fish", *(traits or ["no traits"])]), seen | own
    fields["species"] = {p: [lines[f"{p}{n}"] for n in range(1, len(row) + 1)] for p, row in owned.items()}
    return writing.draft(photo, GAME, known, fields, seen, _places, _notes(players, owned, named))


def _printed(library: Library) -> dict[str, str]:
    """A Deep card with a Surface card's name is taken for that, and a Scenario is known so as to be left out."""
    names = [*library.traits.words, *library.scenarios.words]
    own = [name for name in names if name in library.typed or not re.match("deep (?!diver)|impostor ", name)]
    return {name: name for name in (*own, _TWINS)}


def _told_apart(card: naming.Card) -> naming.Card:
    """Two cards are printed with one name."""
    if _TWINS not in (card.name, *(each.reading for each in card.alternatives)):
        return card
    twins = [Alternative(f"impostor {kind} cleaner", 0.5 if card.name else 0.1) for kind in ("shark", "whale")]
    others = [each for each in card.alternatives if each.reading != _TWINS]
    return card._replace(name="", why=card.why or "Two cards have this name.", alternatives=(*others, *twins))


def _traits(fields: Fields, one: grouping.Species) -> list[Seen]:
    """Those in doubt come last, so that taking one out renames no other."""
    cards = sorted(one.cards, key=lambda card: (not card.name, not card.alternatives))
    why = "It is not clear which species this card belongs to." * one.is_crowded
    try:
        line = ", ".join(["? fish", *(card.name or "?" for card in cards)])
        record(GAME, fields | {"species": {str(fields["players"]).split(", ")[0]: [line]}}, (), ())
    except BadInput:
        why = "These cards seem to be on one species, which has no room for them all."
    seen = [
        Seen("?", card.shape.corners, why, [Alternative(card.name, 0.7)]) if card.name and why else Seen.of(card)
        for card in cards
    ]
    # Cards lie on one another, so each is pointed out by its name.
    seen = [
        each._replace(corners=card.line.corners) if card.line else each for each, card in zip(seen, cards, strict=True)
    ]
    return [each._replace(alternatives=[*each.alternatives, _NONE]) if each.why else each for each in seen]


def _fish(sight: finding.Sight, one: grouping.Species) -> Seen:
    """A count is taken only where the fish and the free spaces are all plain, and fill the board between them."""
    asks = "How many fish does it have?"
    if one.board is None:
        round_it = np.asarray(cv2.boxPoints(cv2.minAreaRect(one.corners.astype(np.float32))))
        return Seen("?", round_it, f"{asks} No species board was found.")
    fish, spaces = sight.spots_on(one.board)
    if len(fish) + len(spaces) == _SPACES and min([*fish, *spaces]) > _PLAIN and len(spaces):
        return Seen(str(len(fish)), one.board.corners)
    return Seen("?", one.board.corners, f"{asks} The photo is not clear; it shows about {len(fish)}.")


def _notes(
    players: list[str], owned: dict[str, list[grouping.Species]], named: dict[str, grouping.Species]
) -> list[str]:
    first, *others = owned
    notes = [
        f"The row that faces the camera is taken to be {first}'s{', and the rest to follow clockwise' * bool(others)}."
    ]
    if absent := [player for player in players if player not in owned]:
        notes.append(
            f"No species of {listed(absent)} is in view. Add any that bears on the move: one left out is not there."
        )
    if (bare := [name for name, one in named.items() if not one.board]) and len(bare) < len(named):
        notes.append(f"No board was found for {listed(bare)}. Take out the Gene Pool or a hand, if that is what it is.")
    if crowded := [name for name, one in named.items() if one.is_crowded]:
        notes.append(f"The cards of {listed(crowded)} may be wrongly shared out.")
    notes.append("Count each species' traits on the table. One whose name is covered, or lost in glare, can be missed.")
    return [*notes, "A Deep card with a Surface card's name is taken for that one. Correct it, as `deep speed`."]


def _places(state: State) -> dict[str, str]:
    places = {}
    for name, one in zip(state.names, state.ring, strict=True):
        places[f"{name} fish"] = str(one.fish) if isinstance(one.fish, int) else "?"
        for number, trait in enumerate(one.traits, 1):
            places[f"{name} trait {number}"] = trait.card.name if is_known(trait.card) else typed(trait.card)
    return places
