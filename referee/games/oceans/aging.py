"""The Aging phase, and extinction."""

from collections.abc import Sequence

from referee.core.amounts import at_most
from referee.core.notes import Loss, Note
from referee.core.unknown import is_known
from referee.games.oceans import hands, ledger, stats, water
from referee.games.oceans.move import Case, Move
from referee.games.oceans.state import REEF, Due, State
from referee.games.oceans.triggers import Event, announce


def judge_age(case: Case) -> None:
    case.allow("age.amount", "{player} has {count} species to age.", count=len(case.state.rows[case.player]))


def list_aging_species(state: State) -> list[int]:
    """Return the indexes of the species that age in this Aging phase, clockwise from the player on turn."""
    return [index for index in state.in_turn_order() if stats.is_aging(state, index)]


def has_scenario_effects(state: State) -> bool:
    """Return True if a Scenario acts in this Aging phase even though the player has no species."""
    has_effects = water.in_force(state, "after aging", "after every aging")
    return bool(has_effects) and state.readings["aging-without-species"] == "resolved"


def begin(state: State, move: Move, events: list[Note]) -> None:
    water.push(state, [Due("aging"), Due("drawing")])
    announce(state, events, Event("before aging"))


def age_all(state: State, events: list[Note]) -> None:
    """All age before any is removed, so the ledger keeps the names that they had."""
    indexes = list_aging_species(state)
    dying = [index for index in indexes if not state.ring[index].resting and not _age(state, index, events)]
    bases = {index: _list_aging_basis(state, index) for index in dying}
    for index in sorted(dying, reverse=True):
        moved = " The species to its right are numbered one lower." * (index + 1 in state.rows[state.ring[index].owner])
        text = "{name} cannot age in full, and goes extinct." + moved
        go_extinct(state, index, "age.extinction", text, events, bases[index])
    announce(state, events, Event("after aging"), Event("after every aging"))


def _list_aging_basis(state: State, index: int) -> list[Note]:
    """Return the cards that make the species at `index` age now, or change how much."""
    cause = stats.find_extra_aging_card(state, index)
    return [*stats.reckon(state, index, "aging").basis, *stats.basis_of([cause] if cause else [])]


def _age(state: State, index: int, events: list[Note]) -> bool:
    """Whether the species lives."""
    aging = stats.reckon(state, index, "aging")
    count = at_most(aging.total, state.ring[index].fish)
    wasted = stats.flag(state, index, "scores nothing for aging")
    basis = _list_aging_basis(state, index) + water.cambrian_basis(state)
    if aging.parts and not aging.base and any(t.card.is_scenario for t, _ in stats.effects(state, index, "its aging")):
        basis.append(Note("cards.precedence", "{card} overrides the Scenario.", card=aging.parts[0][0]))
    why = (
        "It ages {aging}"
        + f", and has only {count}" * (count < aging.total)
        + "; {card} scores none" * bool(wasted)
        + "."
    )
    if wasted:
        basis += [*wasted.basis, Note("age.amount/unscored", "The card does not say where it goes.")]
    if count:
        ends = index, REEF if wasted else state.ring[index].owner
        ledger.transfer(
            state,
            events,
            "lose" if wasted else "score",
            count,
            ends,
            "age.amount",
            why,
            aging=aging,
            card=wasted,
            basis=basis,
        )
    if count < aging.total and (hardy := stats.flag(state, index, "never goes extinct")):
        events.append(
            Note(hardy.cites, "{card} keeps {name} alive.", card=hardy, name=state.names[index], basis=hardy.basis)
        )
        return True
    return count == aging.total


def go_extinct(state: State, index: int, cites: str, text: str, events: list[Note], basis: Sequence[Note] = ()) -> None:
    events.append(Loss(cites, text, name=state.names[index], origin=state.names[index], basis=basis))
    for trait in (trait for trait in state.ring[index].traits if is_known(trait.card)):
        hands.put_away(state, hands.as_held(trait))
    announce(state, events, Event("goes extinct", index))
    state.remove(index)
