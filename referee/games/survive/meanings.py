"""Which moves a loosely worded one could mean."""

from referee.games.survive import movers
from referee.games.survive.board import NEIGHBOURS
from referee.games.survive.hands import may_hold
from referee.games.survive.move import LOOSE, Move
from referee.games.survive.pieces import CREATURES, UNTYPED
from referee.games.survive.roles import matches_role
from referee.games.survive.state import OPEN, State
from referee.games.survive.vocabulary import ROLES


def is_loose(move: Move) -> bool:
    return move.verb == LOOSE or (move.verb == "land" and not move.what)


def _list_creature_meanings(state: State, player: str, move: Move) -> list[Move]:
    """`move shark` is the die's move, and also the name of a tile that `player` may hold."""
    tile_move, hand = move._replace(verb="relocate"), state.hands[player]
    is_playable = state.step == "tile" and may_hold(hand, tile_move.tile)
    is_playable = is_playable or (state.step == OPEN and tile_move.tile in hand)
    return [Move(move.what, move.path), *([tile_move] if is_playable and len(move.path) == 2 else [])]


def meanings(state: State, player: str, move: Move) -> list[Move]:
    """Those for which the pieces are in place, legal or not. Failing any, the likeliest, so that it can be refused."""
    if move.what in CREATURES:
        return _list_creature_meanings(state, player, move)
    here = state.board[move.path[0]]
    if move.what in ROLES:
        options = meanings(state, player, move._replace(what="explorer"))
        return [each for each in options if matches_role(each, move.what, here)] or [
            options[0]._replace(what=move.what)
        ]
    colours = state.seats.colours_of[player]

    def manned(option: Move) -> bool:
        return bool(movers.matching(move.pick, colours, movers.able(option, here)))

    if move.verb == "land":
        options = [move._replace(what="boat"), move._replace(what="water")]
        return list(filter(manned, options)) or [options[not here.boat]]
    target = state.board[move.path[-1]]
    walk, board, swim = (Move(verb, move.path, "", move.who) for verb in ("walk", "board", "swim"))
    options = [walk] * (not target.is_sea) + [board] * (target.boat is not None)
    # Only a neighbouring hex can be swum to, so a longer path over land is a walk.
    options += [swim] * (not target.is_tile and (here.is_sea or move.path[-1] in NEIGHBOURS[move.path[0]]))
    found = options if here.terrain == UNTYPED and here.explorers else list(filter(manned, options))
    if not (move.who or move.what):
        creatures = [Move(creature, move.path) for creature in dict.fromkeys(here.creatures)]
        if state.step == "creature" and creatures:
            return [option for option in creatures if option.verb == state.rolled] or creatures
        found += [Move("sail", move.path)] * (here.boat is not None)
        found += creatures if state.step == OPEN or not found else []
    return found or [
        walk
        if target.is_tile or (here.is_tile and not options)
        else board
        if target.boat is not None and here.is_tile
        else swim
    ]
