"""The page in Chromium, at the size of a phone. With SCREENSHOTS set to a folder, the tests leave pictures there."""

import os
from pathlib import Path

import pytest

import referee


class Finger:
    """Counts its taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def settle(self):
        self.page.wait_for_selector("body:not(.busy)")

    def tap(self, *targets):
        for target in targets:
            hexes = self.page.locator(f'#board [data-place="{target}"]')
            within = "#learn" if self.page.is_visible("#learn") else "#panel"
            (hexes if hexes.count() else self.page.locator(within).get_by_role("button", name=target, exact=True)).tap()
            self.taps += 1
            self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.tap()
        self.settle()

    def game(self, name):
        self.page.select_option("#game", name)
        self.settle()

    def pick(self, section, label, **options):
        summary = self.page.locator("#form summary", has_text=section)
        if not summary.evaluate("node => node.parentNode.open"):
            summary.tap()
        for picker, chosen in options.items():
            for option in chosen.split(", "):
                field = self.page.get_by_role("group", name=f"{section}: {label}", exact=True)
                field.get_by_label(f"+ {picker}", exact=True).select_option(option)
                self.settle()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Enter")
        self.settle()

    def text(self, selector="#panel"):
        assert not self.page.is_visible("#problem"), self.page.inner_text("#problem")
        return self.page.inner_text(selector)

    def shoot(self, name):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 390
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def downloaded(self):
        self.page.evaluate("document.querySelector('#file').open = true")
        with self.page.expect_download() as download:
            self.press("Download")
        return referee.load(download.value.path())


@pytest.fixture
def finger(phones):
    return Finger(phones())


def test_from_a_blank_board_to_a_ruling_in_twelve_taps(finger):
    finger.tap("C4", "boat", "red", "blue", "blue", "C5", "shark", "D4", "beach", "red")
    finger.shoot("placing")
    finger.tap("C4", "C5")
    assert finger.taps == 12
    assert "ILLEGAL red: sail C4 C5\n\nBlue has 2 aboard the boat on C4 and red has 1." in finger.text()
    finger.shoot("ruling")
    finger.tap("jump C4", "Play it")
    assert finger.downloaded().fields()["board"] == {
        "C4": "boat(2 blue), red swum in",
        "C5": "shark",
        "D4": "beach, red",
    }


def test_a_piece_lights_up_its_legal_moves(finger):
    def lit():
        return sorted(finger.page.eval_on_selector_all(".mark.lit", "marks => marks.map(m => m.dataset.mark)"))

    finger.tap("B4", "boat", "B5", "boat", "A7", "serpent", "B4")
    assert lit() == ["A2", "A3", "B3", "C4", "C5"]
    finger.shoot("lit")
    finger.tap("B5")
    assert "survive.boat.one-per-hex" in finger.text()
    finger.tap("A7")
    assert lit() == ["A6", "B8", "B9"]


def test_from_a_photo_to_a_ruling_in_five_taps_beyond_the_doubts(finger, photo):
    truth = referee.load(Path(__file__).parents[2] / "docs" / "table.yaml")
    board = truth.fields()["board"]
    finger.page.set_input_files("#photo", photo)
    finger.settle()
    assert finger.page.is_visible("#board image")
    finger.shoot("photo")
    if doubts := finger.page.eval_on_selector_all(".mark.doubt", "marks => marks.map(m => m.dataset.mark)"):
        finger.tap(doubts[0])
        finger.shoot("doubt")
        for place in doubts:
            finger.tap(board.get(place, "sea"))
    assert finger.downloaded().fields()["board"] == board
    finger.taps = 2  # The button, and the picture in the phone's chooser.
    finger.tap("G6", "A1")
    if "DEPENDS" in finger.text():
        finger.tap("red")
    assert ("ILLEGAL" in finger.text(), "survive.serpent.range" in finger.text(), finger.taps <= 5) == (
        True,
        True,
        True,
    )


def test_from_a_photo_of_reef_rescue_to_a_ruling(finger):
    finger.game("reef-rescue")
    finger.page.set_input_files("#photo", Path(__file__).parents[2] / "docs" / "reef-rescue.jpg")
    finger.settle()
    finger.tap("B2")
    finger.shoot("reef-photo")
    finger.tap("little 2", "little 3")
    finger.type("What is there", "giant whale")
    assert finger.downloaded().fields()["ocean"] == {"B2": "little 2", "C1": "little 3", "E5": "giant whale"}
    finger.type("A move", "keep E5")
    assert "ILLEGAL" in finger.text()


def test_a_dispute_of_oceans(finger):
    finger.game("oceans")
    finger.pick("north", "Species 1", fish="3 fish", trait="apex predator")
    finger.pick("south", "Species 1", fish="2 fish, 6 fish", trait="schooling")
    finger.shoot("oceans-form")
    finger.type("A move", "attack north1 south1")
    while "DEPENDS" in finger.text():
        finger.page.locator("#panel .row button").first.tap()
        finger.settle()
    assert "ILLEGAL" in finger.text() and "oceans.trait.schooling" in finger.text()
    finger.shoot("oceans")


def test_a_dispute_of_aquatica(finger):
    finger.game("aquatica")
    finger.pick("north", "Hand", card="legionnaire")
    finger.pick("north", "Mantas", manta="1 power")
    finger.pick("north", "Slot 1", depth="2 power, raise 1")
    finger.pick("The table", "Bottom 1", power="power 6")
    finger.type("A move", "play legionnaire; flip 1 power; conquer bottom 1")
    assert "That is 2 power short. It can be made up with exploit 1." in finger.text()
    finger.shoot("aquatica")
    finger.tap("exploit 1; conquer bottom 1", "Play it")
    assert finger.downloaded().log[-2:] == ["exploit 1", "conquer bottom 1"]


def test_a_dispute_of_reef_rescue_and_its_question(finger):
    finger.game("reef-rescue")
    finger.pick("Row B", "B2", face="garbage")
    finger.type("A move", "fin B2 flip B3")
    assert "DEPENDS" in finger.text()
    finger.shoot("reef-rescue")
    finger.page.locator("#panel .row button", has_text="fin").first.tap()
    finger.settle()
    assert "A Garbage Patch has ended north's turn." in finger.text()


def test_a_question_opens_a_rule(finger):
    finger.press("Ask")
    finger.type("A question", "can my guy in the water climb on the boat next to him?")
    finger.page.get_by_role("button", name="survive.board.same-hex").tap()
    finger.settle()
    assert "A swimmer boards only a boat in the swimmer's own hex" in finger.text("#rule")
    finger.shoot("rule")


def test_a_lesson(finger):
    from referee.teach.lessons import course

    lesson = course("survive")[0]
    finger.press("Learn")
    finger.tap(lesson.title, "Hint")
    assert lesson.tasks[0].hints[0].replace("`", "") in finger.text("#told")
    finger.shoot("lesson")
    for task in lesson.tasks:
        finger.tap(*(task.solution or [task.answer]), "Go on")
    assert f"{lesson.title} ✓" in finger.text("#learn")


def test_two_phones_keep_their_own_tables_even_over_a_reload(phones):
    one, other = Finger(phones()), Finger(phones())
    one.tap("C4", "boat")
    other.tap("C4", "shark")
    one.page.reload()
    one.page.wait_for_selector("body:not(.busy) #board svg")
    assert [each.downloaded().fields()["board"] for each in (one, other)] == [{"C4": "boat"}, {"C4": "shark"}]


def test_quick_taps_all_count_and_undo_takes_one_back(finger):
    finger.tap("C4")
    finger.page.evaluate(
        """['boat', 'red', 'blue'].forEach(w => document.querySelector(`#panel [data-word=${w}]`).click())"""
    )
    finger.settle()
    finger.press("Undo")
    assert finger.downloaded().fields()["board"] == {"C4": "boat(red)"}


def test_markup_stays_text(finger, tmp_path):
    markup = "<script>alert(1)</script><img src=x onerror=alert(1)>"
    finger.game("oceans")
    finger.page.evaluate("document.querySelector('#file').open = true")
    finger.type("A line", "players: <script>, south")
    assert "<script>" in finger.page.inner_text("#problem")
    (tmp_path / "f.yaml").write_text(f"game: oceans\nplayers: a, b\nabout: {markup}\ndispute: age\n")
    finger.page.set_input_files("#open", tmp_path / "f.yaml")
    finger.settle()
    assert markup in finger.text()
    assert finger.page.locator("main script, main img").count() == 0


def test_the_token_opens_the_page_and_leaves_the_address_bar(phones, guarded):
    finger = Finger(phones(guarded))
    finger.tap("C4", "boat")
    assert ("C4: boat" in finger.text(), "token" in finger.page.url) == (True, False)


def test_dealt_game_shows_faces_only_after_the_move_is_played(finger, tmp_path):
    (path := tmp_path / "dealt.yaml").write_text(referee.new("reef-rescue", seed=4).dumps())
    finger.page.set_input_files("#open", path)
    finger.settle()
    finger.type("A move", "beam A1 A2 A3")
    assert "LEGAL" in finger.text()
    assert not any(face in finger.text("main") for face in ("giant", "little", "garbage"))
    finger.shoot("dealt-check")
    finger.tap("Play it")
    assert "A1 shows" in finger.text()
    finger.shoot("dealt-play")


def test_position_stored_by_an_earlier_release_opens_with_a_notice(finger):
    text = (Path(__file__).parent.parent / "stored_files" / "0.3.0" / "oceans-short-migration.yaml").read_text()
    finger.page.evaluate("text => localStorage.setItem('position oceans', JSON.stringify(text))", text)
    finger.game("oceans")
    assert "The log is replayed under migration=up-to" in finger.text()
    finger.shoot("stored-log")
    assert finger.downloaded().log == referee.loads(text).log
