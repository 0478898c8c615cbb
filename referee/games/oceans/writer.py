"""From a state to a file's lines."""

from referee.core.counts import MAX_LISTED
from referee.core.game import Fields
from referee.core.unknown import is_known, typed
from referee.games.oceans import gene_pool, hands
from referee.games.oceans.count_lines import MAX_COUNT, format_population
from referee.games.oceans.due_lines import infer_feeder, spell_due
from referee.games.oceans.species_lines import spell_species
from referee.games.oceans.state import MORE, NOBODY, OCEAN, REEF, Cards, GenePool, State, is_voracious


def write(state: State) -> Fields:
    scenarios = (
        "none" if card is None else card.name if is_known(card) else typed(card) for card in state.scenarios.values()
    )
    rows = {player: [spell_species(state.ring[index]) for index in state.rows[player]] for player in state.players}
    played = typed(state.played)
    fields: Fields = {
        "players": ", ".join(state.players),
        "variant": "?" * (not is_known(state.variant)),
        "turn": typed(state.turn),
        "step": typed(state.step),
        "cards played": played * (played != "0"),
        "free trait": _format_flag(state.free_trait),
        "feeder gone": _format_flag(state.feeder_gone),
        "drew": typed(state.drew),
        "cambrian": "this turn" if state.cambrian_now else _yes_or_no(state.cambrian),
        "last round": _format_flag(state.last_round),
        "reef": format_population(state.water[REEF]),
        "zones": ", ".join(format_population(state.water[zone]) for zone in OCEAN),
        "substitutes": str(min(state.substitutes, MAX_COUNT) or ""),
        "scenarios": ", ".join(scenarios),
        "score": {player: format_population(pile) for player, pile in state.piles.items() if str(pile) != "?"},
        "hands": {player: _format_cards(hand) for player, hand in state.hands.items() if hand != (MORE,)},
        "species": {player: row for player, row in rows.items() if row},
        **_marks(state),
        **state.sides,
        "due": [spell_due(state, due) for due in state.due],
        "feeder": _format_feeder(state),
        "gainers": ", ".join(state.names[index] for index in state.gainers),
        "looking at": _some(state.looking),
        "gene pool": gene_pool.format_pool(state) * (state.gene_pool != GenePool()),
        "guesses": "yes" * state.library.guesses,
        "cards": {name: ", ".join(clauses) for name, clauses in state.library.typed.items()},
        "deck": "" if state.deck is None or len(state.deck) > MAX_LISTED else hands.spell(state.deck),
        "deep deck": "" if state.deep_deck is None else hands.spell(state.deep_deck),
        "discards": _some(state.discards),
        "out of the game": _some(state.gone),
    }
    fields |= {key: "?" for key in state.defaulted_keys if not fields.get(key)}
    return {key: value for key, value in fields.items() if value}


def _format_feeder(state: State) -> str:
    if state.feeder == infer_feeder(state):
        return ""
    return "none" if state.feeder == NOBODY else state.names[state.feeder]


def _format_flag(value: bool) -> str:
    """Return `yes` or `?`, or an empty string for the default, which is not written."""
    return _yes_or_no(value).replace("no", "")


def _yes_or_no(value: bool) -> str:
    return ("yes" if value else "no") if is_known(value) else "?"


def _some(cards: Cards) -> str:
    return _format_cards(cards) if cards else ""


def _format_cards(cards: Cards) -> str:
    """Return `cards` as a list. Those beyond `MAX_LISTED`, which no file may hold, are written as `?`."""
    return hands.spell(cards if len(cards) <= MAX_LISTED else (*cards[: MAX_LISTED - 1], MORE))


def _marks(state: State) -> Fields:
    """What each species has done on this turn, where that still matters."""
    marks: Fields = {}
    for name, species in zip(state.names, state.ring, strict=True):
        evolved = _yes_or_no(species.evolved)
        may_matter = is_voracious(species.traits) or (
            evolved != "no" and typed(state.step) == "cards" and _yes_or_no(state.cambrian) != "no"
        )
        marks[f"{name} fed"] = ", ".join(species.fed) if is_known(species.fed) else "?"
        marks[f"{name} evolved"] = evolved * (may_matter and (evolved != "?" or not is_voracious(species.traits)))
        marks[f"{name} resting"] = _format_flag(species.resting)
        if typed(state.step) in ("feed", "?") and species.overpopulated is not None:
            marks[f"{name} overpopulated"] = _format_flag(species.overpopulated)
    return marks
