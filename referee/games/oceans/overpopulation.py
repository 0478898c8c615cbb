"""What is checked on every board once the traits have had their say: the fishbone, the trait limit, a lost trait."""

from contextlib import suppress

from referee.core.amounts import exact
from referee.core.notes import Loss, Note
from referee.core.unknown import Question
from referee.games.oceans import aging, evolving, feeding, firing, hands, ledger, stats, triggers, water
from referee.games.oceans.cards import Card
from referee.games.oceans.move import Move
from referee.games.oceans.state import NOBODY, REEF, Due, Place, State
from referee.games.oceans.triggers import Event, announce

FALLS_TO = 5
_BEAR_ON_BOARDS = ("discarded", "its capacity", "its traits")


def _immunity(state: State, index: int) -> Card | None:
    return stats.flag(state, index, "never overpopulates")


def is_overfull(state: State, index: int) -> bool:
    fish, capacity = state.ring[index].fish, stats.reckon(state, index, "capacity").total
    return fish >= capacity and (fish > capacity or not _immunity(state, index))


def must_remove(state: State, index: int) -> bool:
    return bool(evolving.over_limit(state, index) and evolving.removals(state, index))


def check_boards(state: State, events: list[Note]) -> bool:
    """Deal with the first species that needs it, and say whether one did."""
    plain = not water.in_force(state, *_BEAR_ON_BOARDS)
    suspects = [
        index
        for index, (_, fish, traits, *_) in enumerate(state.ring)
        if not plain or fish >= 10 or len(traits) > 3 or not traits.by_key.keys().isdisjoint(_BEAR_ON_BOARDS)
    ]
    for index in sorted(suspects, key=state.in_turn_order().index) if len(suspects) > 1 else suspects:
        if card := stats.flag(state, index, "discarded"):
            _discard(state, index, card, events)
        elif must_remove(state, index):
            water.push(state, [Due("remove", index)])
        elif is_overfull(state, index):
            _overpopulate(state, index, events)
        else:
            continue
        return True
    return False


def _discard(state: State, index: int, card: Card, events: list[Note]) -> None:
    slots = [slot for slot, trait in enumerate(state.ring[index].traits) if trait.card is card]
    hands.put_away(state, hands.as_held(evolving.lift(state, index, slots[0])))
    events.append(
        Loss(
            card.cites,
            "{name} has outgrown {card}, and loses it.",
            name=state.names[index],
            card=card,
            basis=card.basis,
        )
    )


def _overpopulate(state: State, index: int, events: list[Note]) -> None:
    name, owner = state.names[index], state.ring[index].owner
    capacity = stats.reckon(state, index, "capacity")
    facts = {"name": name, "fish": state.ring[index].fish, "capacity": capacity, "basis": capacity.basis}
    if _immunity(state, index):
        events.append(
            Loss("species.capacity/falls", "{name} has {fish} fish, and its board now holds {capacity}.", **facts)
        )
        water.push(state, [Due("overflow", index)])
        return
    if any(event.transfer for event in events[1:]) or state.due:
        ledger.say_once(events, "feed.resolution-order", "The traits are resolved, so overpopulation is next.")
    if state.feeder == NOBODY and all(event.cites != "evolve.removed-card" for event in events):
        timing = Note("overpopulation.drop/timing", "No feeding or removal of a trait is being resolved.")
        facts["basis"] = [*capacity.basis, timing]
    events.append(
        Loss("overpopulation.drop", "{name} overpopulates: it has {fish} fish, on a board of {capacity}.", **facts)
    )
    killer = stats.flag(state, index, "dies of overpopulation")
    scorer, hardy = (stats.flag(state, index, key) for key in ("scores its overflow", "never goes extinct"))
    if killer and (saviour := scorer or hardy):
        events.append(Note("cards.precedence", "{trait} overrides {scenario}.", trait=saviour, scenario=killer))
    if scorer:
        _fall(state, index, owner, events, scorer)
    elif killer and not hardy:
        count, basis = exact(state.ring[index].fish), stats.basis_of([killer])
        ledger.transfer(state, events, "lose", count, (index, REEF), killer.cites, "{card}.", card=killer, basis=basis)
        _last_effects(state, index, events)
        state.feeder_gone = feeding.was_chosen(state, index) or state.feeder_gone
        aging.go_extinct(state, index, killer.cites, "{name} goes extinct.", events)
    else:
        water.push(state, [Due("overflow", index)])


def _last_effects(state: State, index: int, events: list[Note]) -> None:
    """What a dying species' own overpopulation sets off cannot wait in line, since it will be gone."""
    announce(state, events, Event("overpopulates", index))
    for due in [due for due in state.due if due.kind == "effect" and due.species == index]:
        if triggers.trigger_of(due).event == "overpopulates" and not firing.choices(state, due):
            firing.fire(state, due, None, events)


def _fall(state: State, index: int, sink: Place, events: list[Note], scorer: Card | None = None) -> None:
    board = stats.reckon(state, index, "capacity")
    capacity = board.total
    if _immunity(state, index):
        count = exact(state.ring[index].fish) - capacity
        ledger.transfer(state, events, "lose", count, (index, sink), "species.capacity/falls", "They no longer fit.")
        return
    halved = capacity != 10 and state.readings["overpopulation-drop"] == "half"
    floor = capacity // 2 if halved else min(FALLS_TO, capacity - 1)
    basis = [Note("overpopulation.drop/capacity", "Its board holds {count}.", count=capacity)] * (capacity != 10)
    count, verb = exact(state.ring[index].fish) - floor, "score" if scorer else "lose"
    why = "It overpopulated, and falls to {floor}" + "; {card} scores the rest" * bool(scorer) + "."
    facts = {"floor": floor, "card": scorer, "basis": board.basis + basis + (scorer.basis if scorer else [])}
    ledger.transfer(state, events, verb, count, (index, sink), "overpopulation.drop", why, **facts)
    if index == state.feeder:
        state.change(index, overpopulated=True)
        with suppress(Question):
            if feeding.has_feeding_left(state, index) and (violation := feeding.check_overpopulated(state, index)):
                events.append(violation)
    announce(state, events, Event("overpopulates", index))


def overflow(state: State, move: Move, events: list[Note]) -> None:
    index, state.due = state.due[0].species, state.due[1:]
    _fall(state, index, move.first, events)
