"""Play the computer against random moves, from each seat in turn."""

import sys
from random import Random

import referee
from referee.core.listing import decider
from referee.core.simulate import picker
from referee.games import GAMES
from referee.teach.opponents import Computer


def margin(game: str, seed: int) -> int:
    """The computer's points less the random player's, in a game for two."""
    position, chance = referee.new(game, 2, seed), Random(seed)
    computer = Computer(position.players[seed % 2], chance)
    while moves := position.options():
        own = decider(position) == computer.player
        position = position.play(computer.move(position) if own else picker(position.game)(moves, chance))
    totals = {tally.player: tally.total.low for tally in position.score().tallies}
    return 2 * totals[computer.player] - sum(totals.values())


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 40
    for name in GAMES:
        margins = [margin(name, seed) for seed in range(1000, 1000 + games)]
        print(
            f"{name:<12} won {sum(each > 0 for each in margins)} of {games}, by {sum(margins) / games:.1f} on average"
        )
