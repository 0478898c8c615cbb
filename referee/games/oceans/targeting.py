"""What stands between an attacker and its target: guards, shell, and the cards that get past them."""

from typing import NamedTuple

from referee.core.notes import Note
from referee.games.oceans import stats
from referee.games.oceans.cards import Card
from referee.games.oceans.effects import Rule
from referee.games.oceans.state import State, Trait


class Approach(NamedTuple):
    guards: list[Note]
    shell: stats.Reckoning
    ignored: list[Trait]
    passed: list[Note]
    """How the attacker's cards got it past the target's."""


def approach(state: State, attacker: int, target: int) -> Approach:
    """Where a card ignores one defensive trait, it is the one that helps the attacker most."""
    scene = stats.Scene(attacker, target)
    found = stats.effects(state, attacker, "ignores")
    bypasses = [(trait.card, rule) for trait, rule in found if stats.holds(state, rule.condition, scene)]
    ignored: list[tuple[Card, Trait]] = []
    for trait in state.ring[target].traits if bypasses else ():
        tags = ((card, "defensive" if rule.what == "defensive traits" else rule.what) for card, rule in bypasses)
        ignored += [(card, trait) for card, tag in tags if trait.card.has(tag)][:1]
    best = _past(state, scene, bypasses, ignored)
    for card in (card for card, rule in bypasses if rule.what == "one defensive trait"):
        others = [t for t in state.ring[target].traits if not any(t is i for i in best.ignored) and t.card.defensive]
        tries = [(_past(state, scene, bypasses, [*ignored, (card, trait)]), trait) for trait in others]
        if tries:
            best, trait = min(tries, key=lambda pair: (len(pair[0].guards), pair[0].shell.total))
            ignored.append((card, trait))
    return best


def _past(
    state: State, scene: stats.Scene, bypasses: list[tuple[Card, Rule]], ignoring: list[tuple[Card, Trait]]
) -> Approach:
    attacker, target = scene.it, scene.them
    ignored = [trait for _, trait in ignoring]
    passed = [_passes(card, "{card} ignores {name}'s {what}.", state.names[target], t.card) for card, t in ignoring]
    ways = {rule.what: card for card, rule in bypasses}
    guards = [
        _guard(state, scene, trait.card, rule, "{card} keeps {it} from attacking {them}{facts}.")
        for trait, rule in stats.effects(state, attacker, "cannot attack")
        if stats.holds(state, rule.condition, scene)
    ]
    theirs = stats.Scene(target, attacker)
    for trait, rule in stats.effects(state, target, "cannot be attacked"):
        piercing = ways.get("protection") or (trait.card.is_deep and ways.get("deep protection"))
        if any(trait is other for other in ignored):
            continue
        if piercing:
            passed.append(_passes(piercing, "{card} gets past {name}'s {what}.", state.names[target], trait.card))
        elif stats.holds(state, rule.condition, theirs):
            guards.append(_guard(state, theirs, trait.card, rule, "{card} keeps {it} from being attacked{facts}."))
    if "shell" in ways:
        passed.append(_passes(ways["shell"], "{card} ignores {name}'s {what}.", state.names[target], "shell"))
        return Approach(guards, stats.Reckoning(0, 0, []), ignored, passed)
    return Approach(guards, stats.reckon(state, target, "shell", ignored), ignored, passed)


def _passes(card: Card, text: str, name: str, what: object) -> Note:
    return Note(card.cites, text, card=card, name=name, what=what, basis=card.basis)


def _guard(state: State, scene: stats.Scene, card: Card, rule: Rule, text: str) -> Note:
    it, them = state.names[scene.it], state.names[scene.them]
    facts = stats.facts_of(state, rule.condition, scene)
    return Note(card.cites, text, card=card, it=it, them=them, facts=facts, basis=stats.basis_of([card]))
