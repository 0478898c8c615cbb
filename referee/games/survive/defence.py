"""An attack that may be answered out of turn, and the answer."""

from referee.core.notes import Note
from referee.games.survive.attacks import strike
from referee.games.survive.boats import controllers
from referee.games.survive.case import Case
from referee.games.survive.ending import resume_after_tile
from referee.games.survive.hands import discard, judge_holding, may_hold
from referee.games.survive.move import PASS, REPEL, Move
from referee.games.survive.pieces import without
from referee.games.survive.state import Attack, State


def threatened(state: State, creature: str, place: str) -> tuple[str, ...]:
    """The players with the standing to defend, clockwise from the attacker."""
    here, seats = state.board[place], state.seats
    if creature == "shark":
        victims = [seats.owner[explorer.colour] for explorer in here.explorers]
    else:
        victims = controllers(here.boat or (), seats) if creature == "whale" else []
    return tuple(player for player in seats.others(state.turn) if player in victims)


def to_ask(state: State, creature: str, players: tuple[str, ...]) -> tuple[str, ...]:
    """Return the `players` who are asked for a defence. By default that depends on hand sizes alone, which are open."""
    if state.readings["defenders-asked"] == "holders":
        return _filter_possible_holders(state, creature, players)
    return tuple(player for player in players if state.hands[player])


def _filter_possible_holders(state: State, creature: str, players: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(player for player in players if may_hold(state.hands[player], f"repel {creature}"))


def answerable(state: State, attack: Attack) -> Note | None:
    if attack.creature == "serpent":
        return Note("defend.no-serpent", "The attacker on {target} is a serpent.", target=attack.place)
    if attack.from_tile and state.readings["repel-new-shark"] == "no":
        return Note(
            "defend.timing/moved", "The shark on {target} came from a tile; nobody moved it.", target=attack.place
        )
    return None


def attack(state: State, creature: str, place: str, events: list[Note], from_tile: bool = False) -> None:
    """The creature strikes, unless somebody must first be asked for a defence."""
    state.attack = made = Attack(creature, place, threatened(state, creature, place), from_tile)
    asked = to_ask(state, creature, made.threatened)
    if not asked or answerable(state, made):
        strike(state, place, events)
        return
    state.step, state.attack = "defend", made._replace(threatened=asked)
    harm: list[Note] = []
    strike(state.copy(), place, harm)
    events += [type(n)(n.cites, f"If nobody defends, {n.template[0].lower()}{n.template[1:]}", **n.facts) for n in harm]


def replies(state: State) -> list[Move]:
    assert state.attack
    return [REPEL, PASS] if _filter_possible_holders(state, state.attack.creature, (state.decider,)) else [PASS]


def resolve_defender(case: Case, named: str | None) -> str:
    """Return who makes the `repel` or `pass` of `case`. An unnamed `repel` is by the first who may hold the tile."""
    state, made = case.state, case.state.attack
    if named or not (made and made.threatened):
        return named or state.turn
    holders = _filter_possible_holders(state, made.creature, made.threatened) if case.move.verb == "repel" else ()
    defender = (*holders, *made.threatened)[0]
    # `moves` lists the replies of the player who is asked, and this may be a later player's.
    case.presumed = defender != made.threatened[0]
    return defender


def judge_repel(case: Case) -> None:
    state, made = case.state, case.state.attack
    if case.move.what == "serpent" and not (made and made.creature == "serpent"):
        case.refuse(Note("defend.no-serpent", "There is no such tile."))
    elif made is None:
        case.refuse(_nothing_to_answer(state, case.player))
    elif not case.refuse(answerable(state, made)):
        _judge_defender(case, made)
    case.plan.append(REPEL)


def _nothing_to_answer(state: State, player: str) -> Note:
    """A boat may just have been taken into a whale's hex, and the guide's words alone would let that be answered."""
    met = player != state.turn and state.step in ("move", "sink") and state.count("whale")
    cites = "defend.timing/met" if met else "defend.timing"
    return Note(cites, "No creature that another player has moved is attacking now.")


def _judge_defender(case: Case, made: Attack) -> None:
    state, player = case.state, case.player
    facts = {"creature": made.creature, "target": made.place}
    waiting = state.step == "defend"
    attacker = state.turn if waiting or made.from_tile else state.seats.others(state.turn)[-1]
    standing = threatened(state, made.creature, made.place) if waiting else made.threatened
    if case.move.what not in ("", made.creature):
        case.refuse(Note(f"defend.{case.move.what}", "The attacker on {target} is a {creature}."), **facts)
    judge_holding(case, f"repel {case.move.what or made.creature}")
    if player == attacker:
        case.refuse(Note("defend.timing", "The attack on {target} is made on {player}'s own turn."), **facts)
    elif player not in standing:
        lack = "has no swimmer" if made.creature == "shark" else "does not control the boat"
        case.refuse(Note(f"defend.{made.creature}/who", "{player} {lack} on {target}.", lack=lack), **facts)
    elif case.refusals:
        return
    elif not waiting:
        case.refuse(Note("defend.timing", "The {creature}'s attack on {target} is over."), **facts)
    elif player not in made.threatened:
        case.refuse(Note("defend.order", "{player} has already passed."), **facts)
    stake = "has a swimmer" if made.creature == "shark" else "controls the boat"
    cites = "defend.timing/moved" if made.from_tile else "defend.timing"
    case.allow(cites, "The {creature} has come to {target} on {attacker}'s turn.", attacker=attacker, **facts)
    case.allow(f"defend.{made.creature}/who", "{player} {stake} on {target}.", stake=stake, **facts)


def judge_decline(case: Case) -> None:
    made = case.state.attack
    assert made
    if case.player not in made.threatened and case.player in threatened(case.state, made.creature, made.place):
        case.refuse(Note("defend.order", "{player} is not among those who are still to be asked."))
    elif case.player not in made.threatened:
        case.refuse(
            Note("turn.clockwise", "{first} must decide on a defence now, not {player}.", first=made.threatened[0])
        )
    text = "{player} may defend against the {creature} on {target}, and need not."
    case.allow("defend.timing", text, creature=made.creature, target=made.place)
    case.plan.append(PASS)


def apply_repel(state: State, made: Attack, events: list[Note]) -> None:
    here, player = state.board[made.place], made.threatened[0]
    state.board[made.place] = here.with_creatures(without(here.creatures, made.creature))
    discard(state, player, f"repel {made.creature}")
    text = "The {creature} on {target} leaves the game, and nobody is harmed."
    events.append(
        Note(f"defend.{made.creature}", text, creature=made.creature, target=made.place, takes=[made.creature])
    )
    _resume(state, made, events)


def apply_decline(state: State, made: Attack, events: list[Note]) -> None:
    if rest := made.threatened[1:]:
        state.attack = made._replace(threatened=rest)
        events.append(Note("defend.order", "{player} is asked next.", player=rest[0]))
        return
    state.attack = made._replace(threatened=threatened(state, made.creature, made.place))
    strike(state, made.place, events)
    _resume(state, made, events)


def _resume(state: State, made: Attack, events: list[Note]) -> None:
    if made.from_tile:
        resume_after_tile(state, events)
    else:
        state.end_turn()
