"""What both drawings say in words. The state must be a view, with no secrets in it."""

from contextlib import suppress

from referee.core.amounts import span_of
from referee.core.caption import changed_readings, pending_line
from referee.core.unknown import Question, is_known, typed
from referee.games.oceans import adjusting, gene_pool, hands, stats, turn
from referee.games.oceans.effects import ICONS
from referee.games.oceans.names import prose
from referee.games.oceans.state import MORE, State, Trait


def numbers(state: State, index: int) -> dict[str, str]:
    """Forage, attack and shell, each with the cards that it comes from."""
    found = dict.fromkeys(ICONS, "?")
    for stat in ICONS:
        with suppress(Question):
            found[stat] = str(stats.reckon(state, index, stat))
    return found


def capacity(state: State, index: int) -> int:
    with suppress(Question):
        return stats.reckon(state, index, "capacity").total
    return 10


def trait_name(state: State, index: int, trait: Trait) -> str:
    """Left and right flip for someone across the table, so a trait that points names its neighbour."""
    if not is_known(trait.card):
        return "?"
    if not trait.card.points or len(state.ring) < 2:
        return trait.card.title
    return f"{trait.card} > {state.names[state.beside(index, trait.side)] if is_known(trait.side) else '?'}"


def zone_card(state: State, zone: str) -> str:
    card = state.scenarios.get(zone)
    if card is None:
        return ""
    if not is_known(card):
        return "Scenario ?"
    return card.title + ", in force" * (card.kind == "blue" and not span_of(state.water[zone]).high)


def zone_name(state: State, zone: str) -> str:
    return prose(state, zone).removeprefix("the ")


def era(state: State) -> str:
    if not is_known(state.cambrian):
        return "Whether the Cambrian Explosion has happened is not typed."
    return f"The Cambrian Explosion has {'' if state.cambrian else 'not '}happened."


def caption(state: State) -> list[str]:
    lines = [f"{pending_line(turn.pending, state)} {era(state)}"]
    for player in state.players:
        hand, pile = state.hands[player], str(state.piles[player])
        held = "hand not known" if MORE in hand and len(hand) == 1 else f"holds {hands.spell(hand)}"
        looking = [f"looking at {hands.spell(state.looking)}"] * bool(state.looking and typed(state.turn) == player)
        lines.append(f"{player}: " + "; ".join([held, *looking, *[f"score pile {pile}"] * (pile != "?")]))
    lines += [f"Gene Pool: {gene_pool.format_pool(state)}"] * (state.gene_pool.cards not in ((), (MORE,)))
    return lines + adjusting.reminders(state) + changed_readings(state.readings)
