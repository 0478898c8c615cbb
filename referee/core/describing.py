"""Rules and readings as JSON."""

from typing import Any

from referee.core.catalogue import Rule, catalogue
from referee.core.examples import examples
from referee.core.readings import Reading, governing

_BACKWARDS = {"requires": "required by", "overrides": "overridden by", "triggers": "triggered by"}


def rule_json(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "source": rule.main.source,
        "says": rule.says,
        "section": rule.main.section,
        "clauses": [clause._asdict() for clause in rule.clauses.values()],
        "examples": len(examples(rule.id.partition(".")[0]).get(rule.id, [])),
    }


def links(rule: Rule) -> dict[str, list[str]]:
    """Both ways."""
    book = catalogue(rule.id.partition(".")[0])
    return rule.links | {back: [r.id for r in book if rule.id in r.links[link]] for link, back in _BACKWARDS.items()}


def whole_rule_json(rule: Rule) -> dict[str, Any]:
    shown = [example._asdict() for example in examples(rule.id.partition(".")[0]).get(rule.id, [])]
    return rule_json(rule) | {
        "links": links(rule),
        "readings": [*map(reading_json, governing(rule.id))],
        "gherkin": shown,
    }


def reading_json(reading: Reading) -> dict[str, Any]:
    found = {key: getattr(reading, key) for key in ("name", "why", "default", "guide", "house_rule")}
    return found | {"values": [{"value": value, **chosen._asdict()} for value, chosen in reading.values.items()]}
