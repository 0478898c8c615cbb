"""The shipped disputes, with the verdict and a deciding rule for each, taken from the rules."""

import pytest

from referee.core import shipped

SURVIVE = {
    "creature-on-land": ("illegal", "move.sea-only"),
    "crowded-boat": ("illegal", "boat.control"),
    "dolphin-five": ("illegal", "tile.dolphin"),
    "dolphin-past-shark": ("illegal", "tile.hazards"),
    "enclosed-beach": ("illegal", "sink.enclosed"),
    "fatal-move": ("legal", "boat.into-danger"),
    "four-swimmers": ("legal", "tile.boat-choice"),
    "jump-ship": ("legal", "swim.jump"),
    "lagoon-boat": ("illegal", "setup.place-boat"),
    "landing-hex": ("legal", "shark.attack"),
    "lone-forest": ("depends", "sink.order"),
    "minority-defence": ("illegal", "defend.whale"),
    "new-shark": ("illegal", "defend.timing"),
    "peeking": ("illegal", "secret.no-peeking"),
    "shark-passes": ("illegal", "creature.stops"),
    "swim-and-board": ("illegal", "board.uses-swim"),
    "two-boats": ("illegal", "boat.one-per-hex"),
    "two-tiles": ("illegal", "turn.one-tile"),
    "whale-passes": ("illegal", "creature.stops"),
    "whirlpool-reach": ("legal", "tile.whirlpool"),
    "wind-past-serpent": ("illegal", "tile.hazards"),
}
OCEANS = {
    "cambrian-at-once": ("legal", "cards.count"),
    "deep-cost": ("depends", "deep.cost"),
    "deep-too-soon": ("illegal", "deep.after-cambrian"),
    "eaten-to-zero": ("legal", "age.only-then"),
    "five-in-a-school": ("illegal", "trait.schooling"),
    "food-chain": ("legal", "scenario.purple"),
    "forage-the-ocean": ("illegal", "feed.forage"),
    "fourth-trait": ("legal", "evolve.trait-limit"),
    "gain-for-feeding": ("illegal", "feed.required"),
    "late-removal": ("illegal", "evolve.remove-trait"),
    "nearest-cleaner": ("legal", "trait.whale-cleaner"),
    "overfilling": ("legal", "overpopulation.drop"),
    "own-species": ("legal", "feed.attack"),
    "parasite-first": ("legal", "trait.parasitic"),
    "refill-to-six": ("legal", "draw.refill"),
    "shell-too-thick": ("illegal", "feed.needs-yield"),
    "short-migration": ("illegal", "migrate.amount"),
    "small-bite": ("illegal", "feed.full-amount"),
    "speedy-filter": ("illegal", "feed.cannot"),
    "transparent": ("depends", "trait.transparent"),
    "two-deep-cards": ("illegal", "draw.deep"),
    "which-scenario": ("depends", "feed.shell"),
}
REEF_RESCUE = {
    "beam-keeps-little": ("legal", "beam.keep-little"),
    "beam-over-gap": ("illegal", "beam.line"),
    "bent-beam": ("illegal", "beam.reveal"),
    "column-beam": ("legal", "beam.line"),
    "diagonal-beam": ("illegal", "beam.line"),
    "dive-keeps-giant": ("illegal", "dive.keep"),
    "fin-keeps-little": ("illegal", "fin.keep"),
    "garbage-in-beam": ("legal", "beam.keep-set"),
    "giant-and-little": ("illegal", "beam.keep-little"),
    "odd-halves": ("illegal", "beam.keep-set"),
    "one-more-turn": ("illegal", "end.equal-turns"),
    "peek-into-gap": ("legal", "peek.put-back"),
    "same-action-twice": ("illegal", "turn.choose-action"),
    "sixth-tile": ("illegal", "push.five"),
    "too-greedy": ("illegal", "push.garbage"),
    "unnamed-tile": ("depends", "push.garbage"),
}
AQUATICA = {
    "can-i-afford-it": ("illegal", "conquer.pay"),
    "claim-mid-action": ("legal", "goal.three-scored"),
    "conquer-then-scout": ("illegal", "card.effect-order"),
    "declined-reef": ("illegal", "recruit.reef"),
    "defended": ("illegal", "defend.blocks"),
    "free-five": ("illegal", "goal.recruit-five"),
    "full-board": ("illegal", "location.slot"),
    "grabber": ("depends", "conquer.pay"),
    "healers-change": ("illegal", "pay.no-change"),
    "manta-just-won": ("legal", "conquer.pay"),
    "reefs-discount": ("illegal", "conquer.pay"),
    "refused-raise": ("illegal", "card.effect-order"),
    "scores-itself": ("illegal", "raise.other-location"),
    "tribe-price": ("illegal", "tribe.cost"),
    "two-depths-one-card": ("illegal", "depth.one-resource"),
    "unknown-king": ("depends", "effect.source"),
    "wasted-depth": ("illegal", "depth.must-use"),
}
GAMES = {"survive": SURVIVE, "oceans": OCEANS, "aquatica": AQUATICA, "reef-rescue": REEF_RESCUE}
RULED = {
    f"{game}/{name}": (verdict, f"{game}.{rule}")
    for game, all_of in GAMES.items()
    for name, (verdict, rule) in all_of.items()
}


def test_every_dispute_is_listed_here():
    assert set(shipped.scenarios()) == {*RULED, *(f"{game}/recorded-game" for game in GAMES)}


@pytest.mark.parametrize("name", RULED)
def test_a_dispute(run, name):
    verdict, rule = RULED[name]
    ruling = run(f"check {name} --json").json["rulings"][-1]
    assert ruling["verdict"] == verdict
    assert rule in [cited["rule"] for cited in ruling["because"] + ruling["events"]]

    page = run(f"check {name} --why")
    assert page.code == {"legal": 0, "illegal": 1, "depends": 3}[verdict]
    assert rule in page.out
    assert max(map(len, page.out.splitlines())) <= 80


@pytest.mark.parametrize("game", GAMES)
def test_the_recorded_game_runs_to_its_end(run, game):
    audit = run(f"audit {game}/recorded-game --json").json
    assert audit["verdict"] == "legal"
    assert audit["legal"] > 40
    assert run(f"score {game}/recorded-game --json").json["final"]
    assert run(f"moves {game}/recorded-game --json").json["moves"] == []
