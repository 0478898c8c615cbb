"""The `due` list of a position in the middle of a chain, which the referee writes and reads back."""

import re
from functools import partial
from math import inf

from referee.core.amounts import Span, amount, read_span, span_of
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.unknown import is_known
from referee.core.words import Vocabulary, number, split_list
from referee.games.oceans import card_lines, firing, hands
from referee.games.oceans.names import read_species
from referee.games.oceans.state import MORE, NOBODY, OCEAN, Due, Placement, State

_EFFECT = re.compile(r"(?:(.+?) )?effect ([0-9]+) of (.+)")
_PLACEMENT = re.compile(r"for (.+?)(?: (left|right))? on (?:new ([0-9]+)|(\S+))")
_ROLE = Vocabulary("part of an effect", ["them", "attacker", "done", "plus"])
_BY_THE_REFEREE = "The referee writes this list; a log is easier to type."


def spell_due(state: State, due: Due) -> str:
    name = state.names[due.species] if due.species != NOBODY else ""
    if due.placement:
        held, side, host, row_number = due.placement
        trait = f"{hands.spell((held,))} {side}".rstrip()
        return f"pay {due.amount}, for {trait} on {host or f'new {row_number}'}"
    if due.kind != "effect":
        return f"{due.kind} {due.amount if due.kind == 'pay' else name}".rstrip()
    roles = {"them": [due.them], "attacker": [due.attacker], "done": due.done}
    parts = [f"{role} {state.names[index]}" for role, seats in roles.items() for index in seats if index != NOBODY]
    head = f"{name} effect {due.line + 1} of {firing.card_of(due).name}".lstrip()
    return ", ".join([head, *parts, *[f"plus {due.amount}"] * bool(due.amount)])


def read_due(state: State, entry: Entry) -> tuple[Due, ...]:
    return tuple(entry._replace(node=line, where=line.where).read(partial(_due, state)) for line in entry.node.lines())


def read_seat(state: State, text: str) -> int:
    name = read_species(state.players, text)
    if name not in state.names:
        raise BadInput(f"There is no {name}.", "List it under `species`.")
    return state.find(name)


def _due(state: State, text: str) -> Due:
    head, *parts = split_list(text.lower()) or [""]
    kind, _, rest = head.partition(" ")
    if match := _EFFECT.fullmatch(head):
        return _effect(state, match, parts)
    placement = None
    if kind == "pay" and parts and (match := _PLACEMENT.fullmatch(parts[0])):
        placement, parts = _parse_placement(state, match), parts[1:]
    if parts:
        raise BadInput(f"{quoted(parts[0])} cannot follow {quoted(head)}.", _BY_THE_REFEREE)
    if kind == "pay":
        low, high = read_span(rest)
        cost = amount("cost to pay", "What does the Deep trait cost?", Span(low, low + 15 if high == inf else high))
        return Due(kind, amount=cost, placement=placement)
    if kind in ("overflow", "remove"):
        return Due(kind, read_seat(state, rest))
    if head in ("keep", "aging", "drawing") or (head in OCEAN[:2] and state.scenarios[head] is not None):
        return Due(head)
    raise BadInput(f"{quoted(text)} is nothing that can be due.", _BY_THE_REFEREE)


def _parse_placement(state: State, match: re.Match[str]) -> Placement:
    cards, side = card_lines.read_cards(state.library, match[1]), match[2] or ""
    is_one_card = len(cards) == 1 and len(cards[0].names) == 1 and cards[0] != MORE
    if not is_one_card or not (card := state.library[cards[0].names[0]]).is_deep or (side and not card.points):
        raise BadInput(f"{quoted(match[0])} does not name one Deep trait.", _BY_THE_REFEREE)
    if match[4]:
        return Placement(cards[0], side, state.names[read_seat(state, match[4])])
    if not is_known(state.turn) or not 1 <= number(match[3]) <= len(state.rows[state.turn]) + 1:
        raise BadInput(f"{quoted(match[0])} does not fit the row of the player on turn.", _BY_THE_REFEREE)
    return Placement(cards[0], side, "", number(match[3]))


def _effect(state: State, match: re.Match[str], parts: list[str]) -> Due:
    library = state.library
    card, line = library[library.scenarios.get(match[3]) or library.traits.read(match[3])], number(match[2]) - 1
    if line not in range(len(card.triggers)) or not (
        match[1] or (card.triggers[line].is_table_wide and card.is_scenario)
    ):
        raise BadInput(f"{card} has no such effect.", _BY_THE_REFEREE)
    due = firing.effect_due(state, read_seat(state, match[1]) if match[1] else NOBODY, card, line)
    roles = [(_ROLE.read(word), value) for word, _, value in (part.partition(" ") for part in parts)]
    for index, (role, value) in enumerate(roles):
        if role != "done" and role in dict(roles[:index]):
            raise BadInput(f"`{role}` is repeated in {quoted(match[0])}.", _BY_THE_REFEREE)
        if role in ("them", "attacker"):
            due = due._replace(**{role: read_seat(state, value)})  # type: ignore[arg-type]
        else:
            due = (
                due._replace(amount=number(value))
                if role == "plus"
                else due._replace(done=(*due.done, read_seat(state, value)))
            )
    return due


def infer_feeder(state: State) -> int:
    """Return the species whose feeding is being resolved, for a file that has no `feeder`: the one that has fed."""
    fed = [index for index, species in enumerate(state.ring) if is_known(species.fed) and species.fed]
    return fed[0] if len(fed) == 1 and state.due else NOBODY


def with_cost(due: Due, cost: Span) -> Due:
    """The answer to a question about a cost that was not typed."""
    if due.kind != "pay" or not span_of(due.amount).holds(cost):
        return due
    return due._replace(amount=amount("cost to pay", "What does the Deep trait cost?", cost))
