"""Ruling on one attempt, and carrying out a legal one."""

from collections import Counter
from collections.abc import Callable

from referee.core.amounts import is_untyped, span_of
from referee.core.game import Attempt
from referee.core.notes import Note
from referee.core.seats import following, left_out
from referee.core.unknown import is_known, typed
from referee.core.words import listed, sentence
from referee.games.oceans import (
    adjusting,
    aging,
    chain,
    decisions,
    drawing,
    evolving,
    feeding,
    hands,
    migrating,
    overpopulation,
    playing,
    secrets,
    turn,
)
from referee.games.oceans.cards import title
from referee.games.oceans.move import DRAW, PASS, STEP_OF, Case, Move
from referee.games.oceans.names import find_species, owner_of, prose
from referee.games.oceans.setup import REEF_VARIANT_SCENARIOS
from referee.games.oceans.state import DEFAULTED_KEYS, OCEAN, OPEN, State


def _take_turn(state: State, move: Move, events: list[Note]) -> None:
    state.turn = move.first


_VERBS: dict[str, tuple[Callable[[Case], None], Callable[[State, Move, list[Note]], None]]] = {
    "evolve": (evolving.judge_evolve, evolving.evolve),
    "remove": (evolving.judge_remove, evolving.remove),
    "migrate": (migrating.judge_migrate, migrating.migrate),
    **dict.fromkeys(feeding.KINDS, (feeding.judge_feeding, feeding.apply_feeding)),
    "age": (aging.judge_age, aging.begin),
    "take": (drawing.judge_take, drawing.take),
    "draw deep": (drawing.judge_draw_deep, drawing.draw_deep),
    "discard": (drawing.judge_discard, drawing.discard),
    "draw": (drawing.judge_draw, drawing.draw),
    "adjust": (adjusting.judge_adjust, adjusting.adjust),
}
_EFFECTS = {verb: effect for verb, (_, effect) in _VERBS.items()} | {
    "pay": evolving.pay,
    "keep": drawing.keep,
    "overflow": overpopulation.overflow,
    "pass": turn.leave,
}
_SUPPOSITIONS = {"take turn": _take_turn, "begin": turn.begin}


def apply(state: State, move: Move, events: list[Note]) -> State:
    state = state.copy()
    if move.verb in _SUPPOSITIONS:
        _SUPPOSITIONS[move.verb](state, move, events)
        return state
    if move.verb == "peek":
        return state
    if state.due and state.due[0].kind == "effect" and move.verb != "adjust":
        chain.choose(state, move, events)
    else:
        if not state.due and move.verb != "adjust":
            _reach(state, move, events)
        _EFFECTS[move.verb](state, move, events)
    chain.resolve(state, events)
    turn.move_on(state)
    return state


def _reach(state: State, move: Move, events: list[Note]) -> None:
    """A listed move of a later phase leaves those before it."""
    if state.step == OPEN:
        turn.begin(state, Move("begin", STEP_OF.get(move.verb, "feed")), events)
    while turn.RANK[state.step] < turn.RANK[STEP_OF.get(move.verb, OPEN)]:
        turn.leave(state, PASS, events)
        chain.resolve(state, events)


def judge(state: State, attempt: Attempt[Move]) -> Case:
    named, move = attempt
    case = Case(state, move, [name for name in (move.first, move.second) if name in state.names or name in state.water])
    case.assumed += _assumptions(state, move)
    mover = named or _implied_player(state, move)
    if mover and (move.verb in STEP_OF or not state.due) and left_out(state.turn, mover, case.assumed):
        case.suppose(Move("take turn", mover), apply)
        case.presumed = not named
    if move.verb in ("choose", "overflow"):
        _reach_decision(case)
    if move.verb not in ("adjust", "peek"):
        _close_replies(case, named)
    state = case.state
    case.player = named or decisions.decider(state)
    if move.verb == "peek":
        secrets.judge_peek(case)
    elif state.step == "over":
        case.refuse(Note("end.last-turn", "The game is over."))
    elif state.due and decisions.is_answer(state, move):
        _judge_if_present(case, decisions.judge_answer)
    elif move.verb == "adjust":
        _judge_if_present(case, adjusting.judge_adjust)
    else:
        _judge_on_turn(case, named)
    if not case.refusals:
        evolving.require_file_limits(case.state, case.move)
    case.plan.append(case.move)
    return case


def _implied_player(state: State, move: Move) -> str | None:
    """The owner of the species that the move is made with."""
    own = move.verb in (*feeding.KINDS, "remove") or (
        move.verb == "evolve" and not evolving.travels(state.library[move.card])
    )
    return state.ring[state.find(move.first)].owner if own and move.first in state.names else None


def held_up_before_feeding(state: State) -> State | None:
    """The state after the cards are played, where what acts just before feeding then waits for a decision."""
    if state.due or state.step != "cards" or turn.may_leave(state):
        return None
    later = apply(state, PASS, [])
    return later if later.due else None


def _reach_decision(case: Case) -> None:
    """A card that acts just before feeding is answered with no `pass` first."""
    later = held_up_before_feeding(case.state)
    if later and decisions.is_answer(later, case.move):
        case.suppose(PASS, apply)


def _assumptions(state: State, move: Move) -> list[str]:
    defaults = [f"`{key}` is `?`, and is taken as `{DEFAULTED_KEYS[key]}`." for key in state.defaulted_keys]
    if typed(state.step) == "draw" and move.verb != "adjust" and STEP_OF.get(move.verb, "draw") == "draw":
        return defaults  # nothing on the table bears on drawing
    untyped = [prose(state, zone) for zone in OCEAN if is_untyped(state.water[zone])]
    zones = f"{listed(untyped)}: not typed, so taken not to be or become empty, and to put no Scenario in force."
    unlisted = (
        [player for player in state.players if not state.rows[player]] if state.deck is None and state.ring else []
    )
    absent = f"No species is typed for {listed(unlisted)}, so none is taken to be in the ring."
    shown = Counter(name for name, _ in hands.deep_cards_shown(state))
    twins = [
        f"The box has one {title(name)}, and the file more; it is taken at its word."
        for name in shown
        if shown[name] > 1
    ]
    may_hide_promo = any(not span_of(state.water[zone]).high for zone in state.open_scenario_zones)
    promos = ["A Scenario that is not named is taken not to be a promo."] * may_hide_promo
    notes = [*defaults, *[zones] * bool(untyped), *promos, *[absent] * bool(unlisted), *twins]
    return notes + _list_scenario_assumptions(state) + adjusting.reminders(state)


def _list_scenario_assumptions(state: State) -> list[str]:
    """Return a note if the file gives the Reef Variant a Scenario other than its own two."""
    cards = [card for card in state.scenarios.values() if card is not None and is_known(card)]
    others = [card for card in cards if card.name not in REEF_VARIANT_SCENARIOS]
    if not others or not state.is_known_reef_variant():
        return []
    return [f"The Reef Variant has Abundance and Fertile, and the file {listed(others)}; it is taken at its word."]


def _close_replies(case: Case, named: str | None) -> None:
    """A later move declines a card's offer, and the next player's name ends the Drawing phase."""
    while case.state.due and decisions.is_optional(case.state) and not decisions.is_answer(case.state, case.move):
        case.assumed.append(sentence(f"{decisions.decider(case.state)} declined what a card offered."))
        case.suppose(PASS, apply)
    state = case.state
    if named and not state.due and state.step == "draw" and named == following(state.players, state.turn):
        case.assumed.append(sentence(f"{state.turn} drew up to six cards, and the turn passed."))
        case.grounds.append(Note("turn.clockwise", "{player} is next after {turn}.", player=named, turn=state.turn))
        case.suppose(DRAW, apply)


def _judge_if_present(case: Case, rules: Callable[[Case], None]) -> None:
    state, move = case.state, case.move
    missing = [n for n in (move.first, move.second) if n not in state.names and find_species(state.players, n)]
    for name in missing:
        owner = owner_of(state.players, name)
        text = "There is no {name}: {owner} has {count} species."
        case.refuse(Note("species.present", text, name=name, owner=owner, count=len(state.rows[owner])))
    if not missing:
        rules(case)


def _judge_on_turn(case: Case, named: str | None) -> None:
    state, move = case.state, case.move
    if state.due:
        case.refusals.append(decisions.waiting(state))
        case.player = named or str(state.turn)
    if move.verb in decisions.ANSWERS:
        case.refuse(None if state.due else decisions.ANSWERS[move.verb])
        return
    if case.player != state.turn:
        case.refuse(Note("turn.clockwise", "It is {turn}'s turn, not {player}'s.", turn=state.turn))
        case.refuse(*[Note("evolve.remove-trait", "{player} is not playing cards.")] * (move.verb == "remove"))
        return
    if state.step == OPEN:
        step = STEP_OF.get(move.verb, "feed")
        case.suppose(Move("begin", step), apply)
        case.assumed.append(f"No step is typed, so this is taken as made in the {turn.PHASES[step]} phase.")
    if move.verb == "pass" and case.state.step == "draw":
        case.move = DRAW
    if case.move.verb == "pass":
        _judge_pass(case)
    else:
        _judge_phase(case)
        _judge_if_present(case, _VERBS[case.move.verb][0])
    _mention_earlier_effects(case)


def _judge_pass(case: Case) -> None:
    state = case.state
    if not state.due:
        case.refuse(turn.may_leave(state))
    _leaving(case)


def _leaving(case: Case) -> None:
    """Why a phase may be left as it is."""
    state = case.state
    if state.step == "feed" and not feeding.has_fed(state):
        case.allow("feed.required", "{player} does not feed, and need not.")
    elif state.step == "cards" and not state.played:
        cites = "cards.count/required" if state.readings["playing-cards"] == "optional" else "cards.count/unable"
        case.allow(cites, "{player} plays no card, and need not.")
    elif state.step == "age" and aging.has_scenario_effects(state):
        case.allow("age.amount/no-species", "{player} has no species to age, and the Scenario still acts.")
    elif state.step == "cards" and playing.is_second_card_optional(state):
        case.allow("cards.count/explosion", "The Cambrian Explosion began in this phase, so a second card is optional.")
    elif case.move == PASS:
        case.allow("turn.order", "{player} has done what the {phase} phase asks.", phase=turn.PHASES[state.step])


def _judge_phase(case: Case) -> None:
    move = case.move
    wanted = STEP_OF[move.verb]
    while turn.RANK[case.state.step] < turn.RANK[wanted] and not case.refusals:
        if case.refuse(turn.may_leave(case.state)):
            if case.state.step != "feed" or wanted != "age":
                case.refuse(Note("turn.order", "The {phase} phase comes first.", phase=turn.PHASES[case.state.step]))
            return
        _leaving(case)
        case.suppose(PASS, apply)
        _close_replies(case, None)
        if case.state.due:
            note = decisions.waiting(case.state)
            timing = "before the feeding" if case.state.step == "feed" else "in the Aging phase"
            case.refusals.append(Note(note.cites, f"A card acts {timing}, and {note.template}", **note.facts))
    state = case.state
    if turn.RANK[state.step] > turn.RANK[wanted]:
        facts = {"phase": turn.PHASES[state.step], "past": turn.PHASES[wanted]}
        text = "{player} is in the {phase} phase, and the {past} phase is over."
        just_fed = wanted == "feed" and state.step == "age" and feeding.has_fed(state) and feeding.is_spent(state)
        if not just_fed:
            case.refuse(Note("evolve.remove-trait" if move.verb == "remove" else "turn.order", text, **facts))


def _mention_earlier_effects(case: Case) -> None:
    state = case.state
    if not state.joined_late or state.step != "feed" or feeding.has_fed(state):
        return
    for index in state.rows[case.player]:
        for card in (trait.card for trait in state.ring[index].traits if is_known(trait.card)):
            if any(trigger.event == "before feeding" and not trigger.text for trigger in card.triggers):
                case.assumed.append(
                    f"{sentence(state.names[index])}'s {card} is taken to have acted already, before the Feeding "
                    "phase. To have it act now, type `step: cards` and `cards played`."
                )
