"""What each line at the `table` prompt does."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from string import ascii_lowercase

from referee import api
from referee.cli.asking import write_answers
from referee.cli.output import Page, suppress_internal_errors
from referee.cli.positions import write_moves, write_score
from referee.cli.prompting import read_line
from referee.cli.replay_output import write_notices
from referee.cli.ruling_text import VERDICT_STYLES, write_ruling
from referee.core.errors import BadInput, quoted
from referee.core.game import HasBoard, HasTouch
from referee.core.hearing import Need
from referee.core.listing import pending
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.core.secrecy import check_moves, play_moves
from referee.core.words import Vocabulary, listed, plain
from referee.games import GAMES, NAMES
from referee.table import paths
from referee.table.keeping import Kept
from referee.table.table import Table, seat_names

_HELP = {
    "KEY: WORDS": "Puts pieces down as a file would: `C4: boat(red, 2 blue)`, `turn: blue`. `;` parts several",
    "MOVE": "Plays it if it is legal, and explains it if not. Tab lists the legal moves",
    "try MOVE": "Only asks",
    "clear KEY": "Takes a line away",
    "undo": "Takes back the last change",
    "why": "Gives the last ruling with the chain of rules behind it",
    "moves [PLACE]": "Lists the legal moves",
    "show [PLAYER]": "Draws the whole table, with that player's secrets",
    "ask QUESTION": "Finds the rules that answer",
    "score": "Itemises the score. In a dealt game add `--as PLAYER` or `--reveal`, which `try` takes too",
    "photo IMAGE": "Reads the table from a photo",
    "save [FILE]": "Writes a copy. Every change is saved anyway",
    "quit": "Leaves",
}
_WORDS = [form.split()[0] for form in _HELP if form[0].islower()]
_COMMANDS = {word: word for word in (*_WORDS, "help")} | {"?": "help", "exit": "quit", "q": "quit", "check": "try"}
FEW = 6
"""Up to this many typed places are drawn after a change, in place of the whole board."""
MOST_COMPLETIONS = 200


def photographed(game: str, image: str, after: Position | None = None) -> Table:
    from referee.cli.confirming import confirm
    from referee.cli.photos import report

    draft = confirm(api.photo(game, image, after=after), None)
    with Page() as page:
        report(page, draft, followed=after is not None)
    return Table(draft.dumps())


def _labels(need: Need) -> Iterator[str]:
    """Letters where the answers are counts, so that a number that is typed is never taken for another."""
    if any(re.match(r"\d", reply.line.rpartition(":")[2].strip()) for reply in need.answers):
        return (first + second for first in ("", *ascii_lowercase) for second in ascii_lowercase)
    return map(str, count(1))


def _extract_flag(arguments: str, flag: str) -> tuple[str, bool]:
    """Return `arguments` without a leading or trailing `flag`, and whether there was one."""
    rest, match_count = re.subn(rf"(^|\s+){flag}$|^{flag}\s+", "", arguments)
    return rest, match_count > 0


class Evening:
    def __init__(self, kept: Kept) -> None:
        self.kept = kept
        self.last: Ruling | None = None
        self._asked: tuple[str, bool] | None = None
        """The moves that wait for an answer, and whether they are then to be played."""

    @property
    def table(self) -> Table:
        if not self.kept.table:
            raise BadInput("No game is chosen.", f"Type one: {listed(GAMES, 'or')}.")
        return self.kept.table

    def run(self, read: Callable[[str], str] | None) -> None:
        with suppress_internal_errors(), Page() as page:
            self._greet(page)
        while True:
            line = (read or read_line)("answer> " if self._asked else "> ").strip()
            with suppress_internal_errors():
                self.respond(line)

    def respond(self, line: str) -> None:
        """The reply is shown only once the change is saved."""
        was_saved = self.kept.is_saved
        with Page() as page:
            try:
                if self.kept.refresh():
                    self._asked = None
                    page.line(f"{self.kept.path} has changed, and is read again.", style="bold")
                    write_notices(page, self.table.replay)
                self._take(page, line)
            except BadInput as error:
                for problem in error.problems:
                    own = self.kept.is_saved and problem.where.startswith(str(self.kept.path))
                    page.line(str(problem if own else problem._replace(where="")))
            if self.kept.is_saved and not was_saved:
                page.line(f"Every change is saved in {self.kept.path}.", style="dim")

    def close(self) -> None:
        with Page() as page:
            if self.kept.is_saved:
                page.line(f"`referee table {self.kept.path}` goes on from here.")

    def _greet(self, page: Page) -> None:
        if not self.kept.table:
            page.line("Put Survive's pieces down, as in `C4: boat(red, 2 blue)`, then type a move.")
            page.line(f"`show` draws the board with its names. For another game, type {listed([*GAMES][1:], 'or')}.")
        else:
            page.line(self.table.record.field("title") or self.table.position.game.title, style="bold")
            page.prose(" ".join(self.table.record.field("about").split()))
            self._draw(page)
            write_notices(page, self.table.replay)
            if dispute := self.table.record.field("dispute"):
                page.line(f"In dispute: `try {dispute}`")
        page.line("`help` lists what you can type.", style="dim")

    def _take(self, page: Page, line: str) -> None:
        asked, self._asked = self._asked, None
        first, _, rest = line.partition(" ")
        word = _COMMANDS.get(first.lower()) if not rest.startswith(":") else None
        if word == "score" and rest and not rest.lstrip().startswith("--"):  # Aquatica has a move of that name.
            word = None
        if asked and not word and self._answer(page, line, *asked):
            return
        if word:
            getattr(self, f"_{word}")(page, rest.strip())
        elif not line or line.startswith("#"):
            self._asked = asked if line else None
        elif game := NAMES.get(re.sub(r"(?i)^game *:", "", line[:60]).strip()):
            self._begin(page, game)
        elif self._is_a_line(line):
            self._put(page, line)
        else:
            self._rule(page, line, play=True)

    def _begin(self, page: Page, game: str) -> None:
        if self.kept.table and self.table.position.game.name == game:
            page.line(f"This table is {self.table.position.game.title} already.")
            return
        if self.kept.table and self.table.text != Table.blank(self.table.position.game.name).text:
            raise BadInput("This table has another game on it.", f"Leave with `quit`, and run `referee table {game}`.")
        self.kept.change(Table.blank(game))
        self._draw(page)
        page.line(f"The players are {listed(self.table.position.players)}, until you type `players: ...`.")

    def _or_blank(self) -> Table:
        return self.kept.table or Table.blank(next(iter(GAMES)))

    def _is_a_line(self, line: str) -> bool:
        """`blue: repel` is a move."""
        position = self._or_blank().position
        key, colon, _ = line.partition(":")
        names = [*position.players, *seat_names(position.game.name, position.game.player_counts[-1])]
        starts_as_move = False
        with suppress(BadInput):
            starts_as_move = not position.game.key(key) and bool(position.attempts(key.rpartition(" ")[0]))
        return bool(colon) and not Vocabulary("player", names).get(key) and not starts_as_move

    def _seated(self, page: Page, table: Table, text: str) -> Table:
        """A table that has no file of the user's own takes in the players that are named."""
        is_ours = table.folder is None and not table.record.field("title")
        seated = table.seating(text) if is_ours and not text.lower().startswith("players") else table
        if seated is not table:
            page.line(f"The players are now {listed(seated.position.players)}, clockwise. `players: ...` changes that.")
        return seated

    def _put(self, page: Page, text: str) -> None:
        table = self._or_blank()
        lines = [part.strip() for part in re.split(r";(?=[^;:()]+:)", text)]
        for line in lines:
            table = self._seated(page, table, line).put(line)
        self.kept.change(table)
        self._draw(page, [line.partition(":")[0] for line in lines])

    def _draw(self, page: Page, changed: Sequence[str] = ()) -> None:
        position, focus = self.table.position.view(), None
        if isinstance(position.game, HasBoard):
            typed = [*position.fields().get("board", ())]
            near = [place for place in typed if plain(place) in map(plain, changed)]
            focus = typed if 0 < len(typed) <= FEW else near or None
            if changed and not focus:
                page.line(pending(position) or "Done.")
                return
        page.draw(position.game.draw(position.scene(), focus))

    def _rule(self, page: Page, moves: str, play: bool, reveal: bool = False) -> None:
        table = self._seated(page, self.table, moves.partition(":")[0]) if ":" in moves else self.table
        try:
            rulings = play_moves(table.position, moves) if play else check_moves(table.position, moves, reveal)
        except BadInput:
            if close := Vocabulary("word", _WORDS).nearest(moves, 0.7):
                raise BadInput("That is not a move.", f"Did you mean `{close}`?") from None
            raise
        self.last = last = rulings[-1]
        if play and last.verdict == "legal":
            self.kept.change(table.played(rulings))
            if table.replay.unplayed:
                page.line("The logged moves that could not be replayed are now comments in the file.", style="yellow")
        elif table is not self.table:
            self.kept.change(table)
        if last.needs and not last.position.origin.viewer:
            self._asked = moves, play
            self._question(page, last)
            return
        told: set[str] = set()
        made = play and last.verdict == "legal"
        for ruling in rulings:
            write_ruling(page, ruling, why=False, last=ruling is last and not made, told=told, drawn=False)
        if made:
            self._draw(page, last.places)
        elif last.verdict == "legal" or len(rulings) > 1:
            page.line("Nothing is played.", style="dim")

    def _question(self, page: Page, ruling: Ruling) -> None:
        (need,) = ruling.needs
        page.line(f"{ruling.player}: {ruling.move}", lead="DEPENDS  ", lead_style=VERDICT_STYLES["depends"])
        page.line(need.question, 2, "bold")
        for label, reply in zip(_labels(need), need.answers, strict=False):
            page.line(f"{reply.line}  ({reply.verdict})", 4, lead=f"{label}. ")
        page.line(f"Pick one{', or type what is really there' * need.samples}. Enter leaves it open.", 2, "dim")

    def _answer(self, page: Page, text: str, moves: str, play: bool) -> bool:
        """Whether the text was one."""
        assert self.last
        (need,) = self.last.needs
        lines = {plain(reply.answer): reply.line for reply in need.answers}
        lines |= {plain(reply.line.rpartition(":")[2]): reply.line for reply in need.answers}
        lines |= {"y": lines["yes"], "n": lines["no"]} if {"yes", "no"} <= set(lines) else {}
        lines |= {label: reply.line for label, reply in zip(_labels(need), need.answers, strict=False)}
        key = need.answers[0].line.rpartition(":")[0]
        if not (line := lines.get(plain(text)) or (text if self._is_a_line(text) else "")):
            with suppress(BadInput):
                if not text or self.table.position.attempts(text):
                    return False
            line = f"{key}: {text}"
        self._asked = moves, play
        self.kept.change(self._seated(page, self.table, line).told(line))
        self._asked = None
        self._rule(page, moves, play)
        return True

    def _try(self, page: Page, arguments: str) -> None:
        moves, reveal = _extract_flag(arguments, "--reveal")
        self._rule(page, moves or self.table.record.field("dispute"), play=False, reveal=reveal)

    def _clear(self, page: Page, key: str) -> None:
        self.kept.change(self.table.laid_out(paths.without(self.table.position.fields(), key)))
        self._draw(page)

    def _undo(self, page: Page, _: str) -> None:
        self.kept.undo(self.table)
        self._draw(page, self.last.places if self.last else ())
        page.line("Undone.")

    def _why(self, page: Page, arguments: str) -> None:
        moves, reveal = _extract_flag(arguments, "--reveal")
        if not (ruling := check_moves(self.table.position, moves, reveal)[-1] if moves else self.last):
            raise BadInput("There is no ruling yet.", "Type a move, or `why MOVE`.")
        write_ruling(page, ruling, why=True)

    def _moves(self, page: Page, place: str) -> None:
        write_moves(page, self.table.position, place.removeprefix("from ") or None)

    def _show(self, page: Page, viewer: str) -> None:
        seen = self._or_blank().position.view(viewer or None)
        page.draw(seen.game.draw(seen.scene()))

    def _ask(self, page: Page, question: str) -> None:
        write_answers(page, self._or_blank().position.game.name, question, brief=True)

    def _score(self, page: Page, arguments: str) -> None:
        rest, reveal = _extract_flag(arguments, "--reveal")
        if rest and not (rest.startswith("--as ") and rest[5:].strip()):
            raise BadInput(f"{quoted(rest)} is not an option of `score`.", "Write `--as PLAYER` or `--reveal`.")
        write_score(page, self.table.position, rest.removeprefix("--as ").strip() or None, reveal)

    def _photo(self, page: Page, image: str) -> None:
        if not image:
            raise BadInput("No photo is named.", "Write `photo IMG_2041.jpg`.")
        now = self._or_blank().position
        # A blank board has only the seats that it started with, and the photo may show more.
        earlier = None if isinstance(now.game, HasTouch) and "board" not in now.fields() else now
        read = photographed(now.game.name, str(Path(image.strip("'\"")).expanduser()), earlier)
        self.kept.change(self._or_blank().laid_out(read.position.fields(), keep=True))
        self._draw(page)
        fields = read.position.fields()
        if dropped := [key for key, was in now.fields().items() if was != "?" and fields.get(key, "?") == "?"]:
            keys = listed(f"`{key}`" for key in dropped)
            page.line(f"The photo replaces the table, so {keys} went. `undo` goes back.")

    def _save(self, page: Page, name: str) -> None:
        if not name and not self.kept.is_saved:
            self.kept.change(self.table)
        elif not name:
            page.line(f"It is saved in {self.kept.path}. `save FILE` writes a copy.")
        else:
            name, forced = _extract_flag(name, "--force")
            path = Path(name.strip("'\"")).expanduser()
            if path != self.kept.path or not self.kept.is_saved:
                self.table.copy_to(path, replace=forced)
            page.line(f"Wrote {path}.")

    def _help(self, page: Page, _: str) -> None:
        for form, does in _HELP.items():
            page.line(does, lead=f"{form:<15}")

    def _quit(self, page: Page, _: str) -> None:
        raise EOFError

    def completions(self, typed: str) -> Iterator[str]:
        lead = found[0] if (found := re.match(r"(?i)(try|why) +", typed)) else ""
        words = [] if lead else [*_WORDS, *(() if self.kept.table else GAMES)]
        with suppress_internal_errors(), suppress(BadInput):
            words = [*map(str, self.table.position.options()), *words]
        fitting = (lead + word for word in words if word.lower().startswith(typed[len(lead) :].lower()))
        return islice(fitting, MOST_COMPLETIONS)
