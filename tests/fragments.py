"""Fragments, thick with unknowns, played on at random. Whatever comes out must be consistent."""

import io
import json
from contextlib import suppress
from random import Random

from rich.console import Console

import referee
from referee.core.listing import listing
from referee.core.otherwise import other_scores
from referee.core.readings import offered


def a_fragment(game, a_file, chance):
    """`a_file` gives a text and lines to add to it, which may well make an impossible position."""
    while True:
        (text, lines), reading = a_file(chance), chance.choice(list(offered(game).values()))
        with suppress(referee.BadInput):
            readings = {reading.name: chance.choice(list(reading.values))}
            return referee.loads(f"game: {game}\n{text}", given=lines, readings=readings)


def play_on(game, a_file, a_move, seed):
    chance = Random(seed)
    position = a_fragment(game, a_file, chance)
    for _ in range(4):
        record, moves = position.record(), position.moves()
        assert referee.loads(position.dumps()) == referee.loads(record) == position
        assert len(listing(position).moves) == len(moves)
        view = position.view(chance.choice([None, position.players[0]])).scene()
        Console(file=io.StringIO()).print(position.game.draw(view))
        assert position.game.svg(view)
        with suppress(referee.BadInput):
            assert position.score().tallies
            other_scores(position)
        legal = [position.play(move) for move in chance.sample(moves, min(len(moves), 2))]
        for text in (a_move(chance) for _ in range(8)):
            try:
                ruling = position.check(text)
            except referee.BadInput:
                continue
            assert json.dumps(ruling.to_json())
            assert ruling.because
            Console(file=io.StringIO()).print(position.game.draw(view, ruling.places or None))
            assert bool(ruling.needs) == (ruling.verdict == "depends")
            for reply in (reply for need in ruling.needs for reply in need.answers):
                assert referee.loads(record, given=[reply.line]).check(text).verdict == reply.verdict
            legal += [ruling.after] if ruling.verdict == "legal" else []
        position = chance.choice(legal or [position])
