"""The one vocabulary of Gherkin steps, for every game. Each function's docstring is its help."""

import re
from collections.abc import Iterable

from referee.clarify import lines
from referee.clarify.phrases import given, then, when
from referee.clarify.trial import Contradicted, Trial
from referee.core.catalogue import SOURCES, catalogue
from referee.core.errors import BadInput, Unsettled
from referee.core.readings import offered
from referee.core.words import Vocabulary, listed, number, plain, split_list
from referee.games import find_game

_VERDICTS = Vocabulary("verdict", ["legal", "illegal", "depends"], {"allowed": "legal", "forbidden": "illegal"})
_SOURCES = Vocabulary("source", [*SOURCES, "firm sources"], {f"the {name}": name for name in SOURCES})


def _require(holds: object, fact: str) -> None:
    if not holds:
        raise Contradicted(fact)


def _mentions(found: Iterable[str], words: str, where: str) -> None:
    _require(any(words.lower() in text.lower() for text in found), f"`{words}` is not in {where}.")


def _rules(trial: Trial, text: str | None) -> list[str]:
    return [trial.book.find(rule) for rule in split_list(text or "")]


def _player(trial: Trial, name: str) -> str:
    return trial.game.player(trial.typed.origin.state, name)


def _verdict_is(trial: Trial, verdict: str, rules: str | None, all_of_them: bool = True) -> None:
    named, ruling = set(_rules(trial, rules)), trial.ruling
    cited = {reason.rule for reason in ruling.because}
    trial.named_rules |= bool(named)
    if ruling.verdict == "depends" != verdict:
        raise Unsettled(f"`{ruling.move}` depends on something that is not typed.")
    fact = f"`{ruling.move}` {'depends' if ruling.needs else f'is {ruling.verdict}'} under {listed(sorted(cited))}."
    _require(ruling.verdict == verdict and named <= cited and (not all_of_them or named in (set(), cited)), fact)


@given("a game of {game} between {players}")
def a_game(trial: Trial, game: str, players: str) -> None:
    """An empty table. The first player named is on turn."""
    first, *_ = [*split_list(players), ""]
    trial.begin(f"game: {game}\nplayers: {players}\nturn: {first}\n")


@given("a new game of {game} for {count} players[ with {modules}]")
def a_new_game(trial: Trial, game: str, count: str, modules: str | None) -> None:
    """A whole set-up, dealt from seed 1 under the readings given before it."""
    trial.deal(find_game(game), number(count), modules or "")


@given("the position:")
def a_position(trial: Trial, docstring: str) -> None:
    """A position file, on the lines below, between lines of three double quotes."""
    trial.begin(docstring)


@given("any game of {game}[ for {count} players][ with {modules}]")
def any_game(trial: Trial, game: str, count: str | None, modules: str | None) -> None:
    """Where a general claim is searched. Left out, the players and modules vary."""
    trial.table = find_game(game), number(count) if count else None, modules


@given("it is {player}'s turn")
def a_turn(trial: Trial, player: str) -> None:
    trial.add_line(f"turn: {player}")


@given("the step is {step}")
def a_step(trial: Trial, step: str) -> None:
    trial.add_line(f"step: {step}")


@given("{place} has {pieces}")
def a_place(trial: Trial, place: str, pieces: str) -> None:
    """A hex, a tile's place or a species, in a file's own words."""
    trial.add_line(f"{place}: {pieces}")


@given("{player} holds {things}")
def a_hand(trial: Trial, player: str, things: str) -> None:
    trial.add_line(f"hands: {player}: {things}")


@given('the position says "{line}"')
def a_line(trial: Trial, line: str) -> None:
    """Any other line of a position file."""
    trial.add_line(line)


@given("the table plays by {readings}")
def a_reading(trial: Trial, readings: str) -> None:
    """NAME=VALUE, or `guide`."""
    trial.add_reading(readings)


@given('the moves so far are "{moves}"')
def earlier_moves(trial: Trial, moves: str) -> None:
    trial.earlier.append((trial.step, moves))


@when('{player} tries "{move}"')
def a_try(trial: Trial, player: str, move: str) -> None:
    """A legal move is made. After any other the position is as it was."""
    trial.attempt(f"{_player(trial, player)}: {move}")


@when('the move is "{move}"')
def a_move(trial: Trial, move: str) -> None:
    """The same, by whoever must decide."""
    trial.attempt(move)


@then("it is legal[ under {rules}]")
def is_legal(trial: Trial, rules: str | None) -> None:
    """Any rules named are among those that allow it."""
    _verdict_is(trial, "legal", rules, all_of_them=False)


@then("it is illegal[ under {rules}]")
def is_illegal(trial: Trial, rules: str | None) -> None:
    """If rules are named, it breaks those and no other."""
    _verdict_is(trial, "illegal", rules)


@then('it depends[ under {rules}][ on "{words}"]')
def depends(trial: Trial, rules: str | None, words: str | None) -> None:
    """The words are from the referee's question."""
    _verdict_is(trial, "depends", rules)
    _mentions([need.question for need in trial.ruling.needs], words or "", "the question")


@then('with "{line}" it would be {verdict}')
def an_answer(trial: Trial, line: str, verdict: str) -> None:
    """The line is one of the answers that a ruling of `depends` offers."""
    replies = {plain(reply.line): reply.verdict for need in trial.ruling.needs for reply in need.answers}
    _require(plain(line) in replies, f"`{line}` is not among the answers that the ruling offers.")
    _require(replies[plain(line)] == _VERDICTS.read(verdict), f"With that line the verdict is {replies[plain(line)]}.")


@then("by {reading}={value} it would be {verdict}", about_sources=True)
def otherwise(trial: Trial, reading: str, value: str, verdict: str) -> None:
    """The ruling names this reading as one that changes the verdict or the outcome."""
    name = trial.typed.readings.name(reading)
    others = {(other.reading, other.value): other.verdict for other in trial.ruling.otherwise}
    found = others.get((name, offered(trial.game.name)[name].read(value.strip())))
    _require(
        found == _VERDICTS.read(verdict), f"By that reading the verdict is {found or 'the same, with one outcome'}."
    )


@then("it sets off {rules}")
def sets_off(trial: Trial, rules: str) -> None:
    """These are among its events, in this order."""
    named, found = _rules(trial, rules), list(dict.fromkeys(event.rule for event in trial.outcome.events))
    _require([rule for rule in found if rule in named] == named, f"It sets off {listed(found)}.")


@then('the ledger is "{entries}"')
def the_ledger(trial: Trial, entries: str) -> None:
    """Oceans: every transfer in order, each as `3 from south1 to north1`; or `empty`."""
    _verdict_is(trial, "legal", None)
    moved = [f"{t.amount} from {t.source} to {t.sink}" for event in trial.outcome.events if (t := event.transfer)]
    ledger = ", ".join(moved) or "empty"
    _require(
        plain(ledger).replace(" ", "") == plain(",".join(split_list(entries))).replace(" ", ""), f"It is `{ledger}`."
    )


@then("nothing is lost")
def harmless(trial: Trial) -> None:
    _verdict_is(trial, "legal", None)
    _require(not trial.outcome.losses, " ".join(trial.ruling.losses))
    if trial.ruling.after.unsettled_moves():
        raise Unsettled(trial.ruling.events[-1].text)


@then("{place} now has[ {only}] {pieces}")
def a_place_after(trial: Trial, place: str, only: str | None, pieces: str) -> None:
    """Each kind of piece named is there in that number. With `only`, or as `nothing`, that is all there is to say."""
    lines.hold(trial.position, place, pieces, "in any order" if only else "among others")


@then("{player} now holds[ {only}] {things}")
def a_hand_after(trial: Trial, player: str, only: str | None, things: str) -> None:
    lines.hold(trial.position, f"hands {_player(trial, player)}", things, "in any order" if only else "among others")


@then('the position now says "{key}: {text}"')
def a_line_after(trial: Trial, key: str, text: str) -> None:
    """The whole of a line, as `show --json` gives it."""
    lines.hold(trial.position, key, text, "in order")


@then('{player} sees "{key}: {text}"')
def a_view(trial: Trial, player: str, key: str, text: str) -> None:
    """The same, without what is hidden from that player."""
    lines.hold(trial.position.view(player), key, text, "in order")


@then('the legal moves are "{moves}"')
def the_moves(trial: Trial, moves: str) -> None:
    """All of them, in any order; or `none`."""
    position = trial.position
    found = sorted(map(str, position.moves()))
    named = [position.check(move) for move in split_list(moves) if plain(move) != "none"]
    trial.more_grounds += [reason for ruling in named for reason in ruling.because]
    shown = listed(found if len(found) <= 20 else [*found[:20], f"{len(found) - 20} more"])
    _require(sorted(ruling.move for ruling in named) == found, f"The legal moves are {shown}.")


@then("{player} scores {points}")
def scores(trial: Trial, player: str, points: str) -> None:
    """A number, or a range such as `3 to 8`."""
    total = next(tally.total for tally in trial.score()[0].tallies if tally.player == _player(trial, player))
    claimed = points.lower().removesuffix(" points").removesuffix(" point")
    if not re.fullmatch(r"\d+ (to \d+|or more)", claimed):
        claimed = str(count := number(claimed))
        if total.exact is None and total.low <= count <= total.high:
            raise Unsettled(f"The score is {total}.")
    _require(claimed == str(total), f"The score is {total}.")


@then("the win goes to {players}[ under {rules}]")
def wins(trial: Trial, players: str, rules: str | None) -> None:
    """`nobody yet` where something unknown decides."""
    score, cited = trial.score()
    named = set() if plain(players) == "nobody yet" else {_player(trial, name) for name in split_list(players)}
    if named and not score.winners and named <= set(score.contenders):
        raise Unsettled(f"Something that is not typed decides who wins: {score.sums}.")
    fact = f"The win goes to {listed(score.winners or ['nobody yet'])} under {listed(sorted(cited))}: {score.sums}."
    _require(named == set(score.winners) and set(_rules(trial, rules)) <= cited, fact)


@then("the position is impossible[ under {rules}]")
def impossible(trial: Trial, rules: str | None) -> None:
    """If rules are named, it breaks those and no other."""
    found = trial.defects()
    _require(found, "The position can exist.")
    book = catalogue(min(found).partition(".")[0])
    named = {book.find(rule) for rule in split_list(rules or "")}
    _require(named in (set(), found), f"It is impossible under {listed(sorted(found))}.")


@then('the set-up says "{words}" under {rule}')
def set_up_says(trial: Trial, words: str, rule: str) -> None:
    """In the checklist that `new` prints."""
    _mentions(trial.checklist(trial.book.find(rule)), words, "the checklist under that rule")


@then('the ruling says "{words}"')
def ruling_says(trial: Trial, words: str) -> None:
    ruling = trial.ruling
    effects = [event.text for event in ruling.events] + [other.text for other in ruling.otherwise]
    _mentions([*(reason.here for reason in ruling.because), *effects, *ruling.assumed], words, "the ruling")


@then("the ruling rests on {source}", about_sources=True)
def rests_on(trial: Trial, source: str) -> None:
    """`assumed`, `community` or `firm sources`."""
    found = trial.ruling.rests_on or "firm sources"
    _require(
        found == Vocabulary("source", ["assumed", "community", "firm sources"]).read(source), f"It rests on {found}."
    )


@then("the source of {rule} here is {source}", about_sources=True)
def a_source(trial: Trial, rule: str, source: str) -> None:
    found = {reason.source for reason in trial.ruling.because if reason.rule == trial.book.find(rule)}
    _require(found == {_SOURCES.read(source)}, f"Its source here is {listed(sorted(found))}.")


@then('they could instead "{move}"', about_sources=True)
def instead(trial: Trial, move: str) -> None:
    """The ruling offers this move."""
    _require(plain(move) in map(plain, trial.ruling.instead), f"The ruling offers {listed(trial.ruling.instead)}.")


@then('"{move}" is bad input that suggests "{words}"')
def bad_input(trial: Trial, move: str, words: str) -> None:
    position = trial.position
    try:
        position.check(move)
    except BadInput as error:
        _mentions([str(error)], words, f"the message: {error}")
    else:
        raise Contradicted("The move can be read.")


@then("in any position, {who} {often} {does}")
def in_general(trial: Trial, who: str, often: str, does: str) -> None:
    """A general claim. It is searched for a counterexample."""
    from referee.clarify import general

    general.hold(trial, who, often.lower() == "always", does)
