"""Which cards an event sets off, and in what order."""

from collections.abc import Collection
from typing import NamedTuple

from referee.core.notes import Note
from referee.games.oceans import stats, water
from referee.games.oceans.cards import Card
from referee.games.oceans.effects import POINTED, Trigger
from referee.games.oceans.ledger import say_once
from referee.games.oceans.state import NOBODY, Due, State, Trait

_PAST = {
    "forages": "foraged",
    "attacks": "attacked",
    "is attacked": "was attacked",
    "is leeched": "was leeched",
    "gains": "gained",
    "is created": "was created",
    "evolves": "evolved",
    "overpopulates": "overpopulated",
    "goes extinct": "went extinct",
}


class Event(NamedTuple):
    key: str
    subject: int = NOBODY
    other: int = NOBODY
    """The species at the other end of an attack or a leech."""
    amount: int = 0
    card: Card | None = None
    """The trait that was evolved or used."""


def announce(state: State, events: list[Note], *happened: Event, ignoring: Collection[Trait] = ()) -> None:
    """Put in line what some events, which happen together, set off."""
    keys = [event.key for event in happened]
    everywhere = water.in_force(state, *keys)
    holders = {
        i for i, species in enumerate(state.ring) if everywhere or not species.traits.by_key.keys().isdisjoint(keys)
    }
    dues = [
        due
        for index in (state.in_turn_order() if holders else ())
        if index in holders
        for event in happened
        for trait, trigger in stats.effects(state, index, event.key)
        if not any(trait is other for other in ignoring) and (due := _due(state, index, trait, trigger, event))
    ]
    if everywhere or not state.ring:
        dues = _once_for_the_table(state, dues, keys)
    if len({due.species for due in dues if not water.stage(due)}) > 1:
        say_once(events, "feed.trigger-order", "Several traits are set off, and go clockwise from the player on turn.")
    # A card that strikes at those who gained, or strikes back, must see the rest resolved.
    water.push(state, sorted(dues, key=lambda due: _is_late(trigger_of(due))))


def _is_late(trigger: Trigger) -> bool:
    return trigger.actor.among == "gainers" or trigger.verb == "attack"


def _once_for_the_table(state: State, dues: list[Due], keys: list[str]) -> list[Due]:
    """A Scenario's effect on the players comes once, not once for each species."""
    dues = [d for d in dues if not (d.trait and d.trait.card.is_scenario and trigger_of(d).is_table_wide)]
    return dues + [due for card in water.in_force(state, *keys) for due in _table_dues(card, keys)]


def _table_dues(card: Card, keys: list[str]) -> list[Due]:
    lines = [(line, t) for line, t in enumerate(card.triggers) if t.event in keys and t.is_table_wide]
    return [Due("effect", NOBODY, Trait(card), line, why=f" {trigger.event}") for line, trigger in lines]


def trigger_of(due: Due) -> Trigger:
    assert due.trait
    return due.trait.card.triggers[due.line]


def _due(state: State, index: int, trait: Trait, trigger: Trigger, event: Event) -> Due | None:
    if event.key == "before feeding" and state.ring[index].owner != state.turn:
        return None
    if event.key in ("before aging", "after aging") and not stats.is_aging(state, index):
        return None
    if trigger.used and not (event.card and event.card.has(trigger.used)):
        return None
    if trigger.who and not _concerns(state, index, trait, trigger.who, event.subject):
        return None
    them = event.other if trigger.who == "it" else event.subject
    if not stats.holds(state, trigger.condition, stats.Scene(index, them, event.amount, trait.card, event.card)):
        return None
    attacker = {"attacks": event.subject, "is attacked": event.other}.get(event.key, NOBODY)
    boosts = stats.effects(state, attacker, "off its attacks") if attacker != NOBODY and trigger.verb == "gain" else []
    boosts = [(booster, rule) for booster, rule in boosts if trait.card.has(rule.what)]
    why = _why(state, index, trait, trigger, event) + "".join(f", with {r.amount} more for {b.card}" for b, r in boosts)
    line = next(line for line, other in enumerate(trait.card.triggers) if other is trigger)
    return Due("effect", index, trait, line, them, attacker, sum(rule.amount for _, rule in boosts), why=why)


def _concerns(state: State, index: int, trait: Trait, who: str, subject: int) -> bool:
    if who in ("a neighbour", POINTED):
        sides = [side for side in ("left", "right") if state.beside(index, side) == subject]
        return bool(sides) and (who != POINTED or len(sides) == 2 or trait.side in sides)
    if who == "an opponent's species":
        return state.ring[index].owner != state.ring[subject].owner
    return who == "any species" or (who == "it") == (index == subject)


def _why(state: State, index: int, trait: Trait, trigger: Trigger, event: Event) -> str:
    if not trigger.who:
        return f" {event.key}"
    name = state.names[event.subject]
    if trigger.who in ("a neighbour", POINTED):
        name = f"its neighbour {name}"
    did = f"used {event.card}" if event.key == "uses" else _PAST[event.key]
    nearest = any(test.relation == "is nearest" for option in trigger.condition for test in option)
    if nearest and event.key in ("attacks", "forages"):
        stat = event.key.removesuffix("s")
        did += f" with {stat} {stats.measure(state, event.subject, stat)}, and it is the nearest on its side"
    return f", as {'it' if index == event.subject else name} {did}"


def fire_purple(state: State, card: Card) -> None:
    """Every species is judged by the table as it stands now."""
    event = Event("when the zone empties")
    triggers = [trigger for trigger in card.by_key.get(event.key, ()) if not trigger.is_table_wide]
    dues = (_due(state, index, Trait(card), trigger, event) for index in state.in_turn_order() for trigger in triggers)
    water.push(state, [*filter(None, dues), *_table_dues(card, [event.key])])
