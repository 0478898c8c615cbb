"""A simple computer player: it tries out its turn as far as aging, and likes population that it can score.

Also the table at a glance, for a coached game.
"""

from collections.abc import Sequence
from random import Random

from referee.core.planning import best_line
from referee.games.oceans import GAME, caption, drill_numbers, gene_pool, hands
from referee.games.oceans.move import DRAW, Move
from referee.games.oceans.state import WATER, State
from referee.games.oceans.stats import reckon

TRIES = 30
MOST_LINES = 6
"""With more species than this, each player's share a paragraph."""


lifelike = drill_numbers.clamp_numbers


def announced(move: Move) -> str:
    return "keep a card" if move.verb == "keep" else str(move)


def choose(seen: State, player: str, moves: Sequence[Move], chance: Random) -> list[Move]:
    def worth(state: State) -> float:
        own = [state.ring[index].fish for index in state.rows[player]]
        others = sum(species.fish for species in state.ring) - sum(own)
        bites = [reckon(state, index, stat).total for index in state.rows[player] for stat in ("forage", "attack")]
        return state.piles[player] + 0.9 * sum(own) - 0.4 * others + 0.5 * max(bites, default=0) + 0.6 * len(own)

    def goes_on(state: State) -> bool:
        return state.turn == player and state.step not in ("draw", "over")

    return (
        [DRAW] if DRAW in moves and seen.step == "draw" else best_line(GAME, seen, moves, chance, TRIES, goes_on, worth)
    )


def _species(seen: State, index: int, in_full: bool) -> str:
    species = seen.ring[index]
    numbers = "/".join(said.partition(" ")[0] for said in caption.numbers(seen, index).values()).replace("cannot", "-")
    if not in_full:
        return f"{seen.names[index]} {species.fish} fish {numbers}"
    traits = ", ".join(caption.trait_name(seen, index, trait) for trait in species.traits)
    return f"{species.fish} fish {numbers} {traits}"


def glance(seen: State, player: str) -> list[tuple[str, str]]:
    cards = {zone: caption.zone_card(seen, zone) for zone in WATER}
    reef, *zones = (str(seen.water[zone]) + f" ({cards[zone]})" * bool(cards[zone]) for zone in WATER)
    lines = [("water", f"Reef {reef}; zones {', '.join(zones)}")]
    for each in (player, *(other for other in seen.players if other != player)):
        row = seen.rows[each]
        if len(seen.ring) <= MOST_LINES or (each == player and len(row) + len(seen.players) - 1 <= MOST_LINES):
            lines += [(seen.names[index], _species(seen, index, in_full=True)) for index in row]
        elif row:
            lines.append((each, ", ".join(_species(seen, index, in_full=False) for index in row)))
    lines += [("", "1/3/2 is forage/attack/shell. `table` gives all the traits, and the neighbours.")] * bool(seen.ring)
    if seen.step == "draw":
        deep_cards = seen.looking or gene_pool.list_available_cards(seen)
        lines.append(("Deep", f"{'drawn' if seen.looking else 'Gene Pool'}: {hands.spell(deep_cards)}"))
    era = f"{'after' if seen.cambrian else 'before'} the Cambrian Explosion"
    return [*lines, ("hand", hands.spell(seen.hands[player])), ("score", f"{seen.piles[player]}, {era}")]


def gloss(state: State, move: str, choices: Sequence[str]) -> str:
    if move != "pass":
        return ""
    return "decline" if state.due else {"feed": "on to aging", "age": "on to drawing"}.get(state.step, "on to feeding")
