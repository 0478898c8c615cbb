"""From a file's lines to the decision that a step in the middle of something waits for."""

import re
from functools import partial

from referee.core.errors import BadInput, quoted
from referee.core.sheet import Sheet
from referee.core.unknown import is_known
from referee.core.words import NOTHING, plain, split_list
from referee.games.survive import backs, defence, setup
from referee.games.survive.attacks import threatens
from referee.games.survive.board import ISLAND, read_hex
from referee.games.survive.hexline import Contents
from referee.games.survive.pieces import SEA, TILE, UNTYPED
from referee.games.survive.state import OPEN, Attack, State
from referee.games.survive.vocabulary import CREATURE, read_player


def read_midturn(state: State, sheet: Sheet) -> None:
    step = state.step if is_known(state.step) else OPEN
    if step == "setup" and "to place" not in sheet:
        state.waiting = setup.unplaced(state)
    elif step != "setup" and state.waiting and not any(entry.given for entry in sheet["step"]):
        cause = f"`to place` lists explorers who are yet to be placed, and the step is {step}."
        raise BadInput(cause, "Write `step: setup`, or put them on the board.", sheet.where("to place"))
    if step in ("reveal", "rescue"):
        _sunk(state, sheet, sheet.where("sunk") or sheet.where("step"))
    elif "sunk" in sheet:
        cause = f"`sunk` names the tile that is yet to be revealed, and the step is {step}."
        raise BadInput(cause, "Type a hex that sank earlier as `D4: sea`.", sheet.where("sunk"))
    players = sheet.value("threatened", partial(_read_threatened, state), ())
    if step == "defend" or "attack" in sheet or players:
        where = sheet.where("attack") or sheet.where("step") or sheet.where("threatened")
        _attack(state, sheet, players, step == "defend", where)


def _sunk(state: State, sheet: Sheet, where: str) -> None:
    place, terrain, back = sheet.value("sunk", _read_sunk, ("", TILE, ""))
    if place and is_known(state.board[place]) and state.board[place].terrain == UNTYPED:
        state.board[place] = state.board[place].with_terrain(SEA)
    fitting = backs.crowded_boats(state) if state.step == "rescue" else backs.just_sunk(state)
    if not place and len(fitting) != 1:
        hint = "Add a line such as `sunk: D4, forest`."
        raise BadInput(f"The {state.step} step needs the tile that sank.", hint, where)
    place = place or fitting[0]
    if place not in fitting or place in state.vague:
        wanted = "an empty boat and more swimmers than it holds"
        hint = f"Type it with {wanted if state.step == 'rescue' else 'no tile, boat or creature'}."
        raise BadInput(f"{place} does not fit the {state.step} step.", hint, where)
    state.sunk = place, terrain
    if back:
        state.backs[place] = back


def _read_sunk(text: str) -> tuple[str, str, str]:
    name, *rest = re.split(r"[ ,:]+", text, maxsplit=1)
    place, tile = read_hex(name), Contents("".join(rest) or TILE)
    if place not in ISLAND or len(tile.items) > 1 or tile.terrain in ("", SEA):
        raise BadInput(f"{quoted(text)} is not an island slot and its tile.", "For example: `sunk: D4, forest`.")
    return place, tile.terrain, tile.back


def _attack(state: State, sheet: Sheet, players: tuple[str, ...], waiting: bool, where: str) -> None:
    cells = state.cells().items()
    under_way = [Attack(c, place, ()) for place, here in cells for c in set(here.creatures) if threatens(c, here)]
    made = sheet.value("attack", _read_attack, under_way[0] if len(under_way) == 1 else None)
    if made and not is_known(state.step) and made._replace(from_tile=False) in under_way:
        # The victims are still on the hex, so the attack is waiting for a defence.
        state.step, waiting = "defend", True
    if players and not made and not waiting:
        raise BadInput("`threatened` belongs to an attack.", "Add a line such as `attack: shark on C5`.", where)
    if made and waiting:
        _validate_defence_lines(sheet, made)
        if not (is_known(state.turn) and is_known(state.board[made.place])):
            raise BadInput("A defence needs to know whose turn it is, and who is attacked.", "Type both.", where)
        real = made._replace(from_tile=False) in under_way and not defence.answerable(state, made)
        standing = defence.threatened(state, made.creature, made.place) if real else ()
        if real and (outsider := next((player for player in players if player not in standing), None)):
            cause = f"{outsider.capitalize()} cannot defend against the {made.creature} on {made.place}."
            raise BadInput(cause, "Correct or drop `threatened`.", sheet.where("threatened"))
        players = defence.to_ask(state, made.creature, tuple(p for p in standing if p in players or not players))
    if waiting and not (made and players):
        hint = "Type the position before the attack, and check the creature's move and then `repel`."
        raise BadInput("At the defend step somebody must be able to defend against one attack.", hint, where)
    state.attack = made and made._replace(threatened=players)


def _validate_defence_lines(sheet: Sheet, attack: Attack) -> None:
    """Raise BadInput if `rolled` or `threatened` contradicts an attack that is waiting for a defence."""
    if (rolled := sheet.value("rolled", CREATURE.read, attack.creature)) != attack.creature:
        cause = f"The die shows the {rolled}, and the attacker is a {attack.creature}."
        raise BadInput(cause, "Correct or drop `rolled`.", sheet.where("rolled"))
    if sheet.value("threatened", NOTHING.get, None):
        cause = "At the defend step somebody is threatened."
        raise BadInput(cause, "Name who may defend, or drop `threatened`.", sheet.where("threatened"))


def _read_threatened(state: State, text: str) -> tuple[str, ...]:
    return () if NOTHING.get(text) else tuple(read_player(state, name) for name in split_list(text))


def _read_attack(text: str) -> Attack:
    match = re.fullmatch(r"(new )?(.+?),? (?:on )?(\w+)", plain(text)[:100])
    if not match or (match[1] and CREATURE.get(match[2]) != "shark"):
        raise BadInput(f"{quoted(text)} is not an attack.", "For example: `attack: shark on C5`.")
    return Attack(CREATURE.read(match[2]), read_hex(match[3]), (), bool(match[1]))
