"""Finds the clauses of a typed card that parse, but that no rule would ever apply."""

import re
from collections.abc import Iterator

from referee.core.errors import BadInput, quoted
from referee.games.oceans import language
from referee.games.oceans.cards import KINDS, Card, shape_of, shipped_names
from referee.games.oceans.effects import ICONS, Effect, Stat, Trigger

_ZONE_EMPTIES = "when the zone empties"
_TRAIT_ONLY_KEYS = (
    *("goes on any species", "goes on an opponent's species", "cannot be removed", "allows one more trait"),
    "their shell",
)
_DEEP_NAMESAKE = re.compile(rf"\bdeep ({'|'.join(shipped_names('surface'))})\b")


def validate_clauses(card: Card, clauses: tuple[str, ...]) -> None:
    """Raise BadInput for the first of the typed `clauses` of `card` that would be ignored in whole or in part."""
    for clause in clauses:
        if clause not in (*KINDS, "only") and (reason := next(_list_problems(card, clause), None)):
            advice = "Correct or drop that clause. The house rule `unclear-input: ignored` skips it."
            raise BadInput(f"{quoted(clause)} would be ignored: {reason}.", advice)


def _list_problems(card: Card, clause: str) -> Iterator[str]:
    shape = shape_of(clause)
    if shape == "cost" and not card.is_deep:
        yield "only a Deep card has a cost"
    if shape == "defensive" and card.is_scenario:
        yield "only a trait can be defensive"
    if shape == "promo" and not card.is_scenario:
        yield "only a Scenario can be a promo"
    if shape in ("cost", "defensive", "promo"):
        return
    if namesake := _DEEP_NAMESAKE.search(clause.partition("(")[0] + clause.rpartition(")")[2]):
        yield f"a trait is named without `deep`, and `{namesake[1]}` covers both cards"
    keys, effect = ((), Stat("add")) if shape in ICONS else language.read_clause(clause, str)
    yield from _list_kind_problems(card, keys)
    yield from _list_effect_problems(card, keys, effect, clause)


def _list_kind_problems(card: Card, keys: tuple[str, ...]) -> Iterator[str]:
    if card.kind == "purple" and _ZONE_EMPTIES not in keys:
        yield f"a purple Scenario acts only `{_ZONE_EMPTIES}`"
    if card.kind != "purple" and _ZONE_EMPTIES in keys:
        yield f"only a purple Scenario acts `{_ZONE_EMPTIES}`"
    if card.is_scenario and not set(keys).isdisjoint(_TRAIT_ONLY_KEYS):
        yield "it applies only to a trait"


def _list_effect_problems(card: Card, keys: tuple[str, ...], effect: Effect, clause: str) -> Iterator[str]:
    if isinstance(effect, Stat) and keys:
        owner, stat = keys[0].split()
        if owner == "their" and stat != "shell":
            yield "only shell can be given to neighbours"
        if effect.how == "times" and stat not in (*ICONS, "gains"):
            yield "only icons and gains can be multiplied"
        if effect.how == "add" and effect.per and stat == "gains":
            yield "a gain cannot be raised by a count"
        if effect.per == "icon" and stat not in ICONS:
            yield "only forage, attack and shell have icons"
    if isinstance(effect, Trigger):
        yield from _list_trigger_problems(card, effect, clause)


def _list_trigger_problems(card: Card, trigger: Trigger, clause: str) -> Iterator[str]:
    has_subject = trigger.who not in ("", "it", "any species") or trigger.used
    if card.is_scenario and trigger.is_table_wide and (trigger.condition or trigger.optional or has_subject):
        yield "a Scenario's effect on the whole table takes no `if`, no `may` and no particular species"
    if card.is_scenario and trigger.points:
        yield "a Scenario does not point to a side"
    if trigger.is_immediate and card.kind != "blue":
        yield "only a blue Scenario needs `at once`"
    if not trigger.who and not trigger.text and re.search(r"\b(they|them|their|the attacker)\b", clause):
        yield f"no other species takes part `{trigger.event}`"
