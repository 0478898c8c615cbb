"""What the server refuses. Every request goes to a server that the test has started on loopback."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

import referee
from referee.games import GAMES
from referee.table import forms
from referee.web import app, playing


def send(address, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    data = json.dumps(body) if isinstance(body, dict) else body
    connection.request(
        "GET" if body is None else "POST", path, data, {k.replace("_", "-"): v for k, v in headers.items()}
    )
    reply = connection.getresponse()
    return reply.status, reply.read().decode(), reply.headers


def test_a_ruling_is_the_commands_own(address, dispute, run, file):
    status, body, _ = send(address, "/api/check", {"text": dispute, "moves": "sail C4 C5"})
    assert (status, json.loads(body)["rulings"]) == (200, run("check f.yaml sail C4 C5 --json").json["rulings"])


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/games"])
@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=%C3%A9"])
def test_a_wrong_token_opens_nothing(guarded, path, query):
    status, body, headers = send(guarded, path + query, {} if "api" in path else None)
    assert (status, "Set-Cookie" in headers, guarded.partition("=")[2] in body) == (403, False, False)


def test_the_right_token_sets_a_cookie_that_scripts_cannot_read(guarded):
    status, _, headers = send(guarded, "/?" + urlsplit(guarded).query)
    cookie = headers["Set-Cookie"]
    assert (status, "HttpOnly" in cookie) == (200, True)
    assert send(guarded, "/api/games", {}, Cookie=cookie.partition(";")[0])[0] == 200
    assert send(guarded, "/api/games", {}, Cookie=cookie.partition(";")[0], Origin="http://elsewhere.example")[0] == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(address, origin):
    assert send(address, "/api/games", {}, Origin=address.rstrip("/"))[0] == 200
    assert send(address, "/api/games", {}, Origin=origin)[0] == 403


@pytest.mark.parametrize("host", ["elsewhere.example", "127.0.0.1.example", "192.0.2.1", "[", ""])
def test_a_foreign_host_is_refused(address, host):
    assert send(address, "/", Host=host)[0] == 403


def test_an_oversized_upload_is_refused_unread(address):
    assert send(address, "/api/photo", b"", Content_Length=str(app.MAX_PHOTO + 1))[0] == 413


def test_an_oversized_stream_is_cut_off(address, monkeypatch):
    monkeypatch.setattr(app, "MAX_PHOTO", 1000)
    assert send(address, "/api/photo", iter([b"x" * 600] * 2))[0] == 413
    assert send(address, "/api/photo", iter([b"x" * 600]))[0] == 400


def test_no_request_reads_a_path(address, tmp_path):
    (cards := tmp_path / "cards.yaml").write_text("hidden word: deep, shell 2\n")
    text = f"game: oceans\nplayers: a, b\ncards: {cards}\n"
    assert "hidden word" in referee.loads(text).dumps()
    requests = [
        ("load", {"text": text}),
        ("put", {"text": "game: oceans\nplayers: a, b\n", "line": f"cards: {cards}"}),
        ("dispute", {"name": str(cards)}),
        ("lesson", {"game": "oceans", "name": str(cards), "task": 0, "answers": []}),
    ]
    for action, fields in requests:
        status, body, _ = send(address, f"/api/{action}", fields)
        assert (status, "hidden word" in body) == (400, False)
    assert send(address, "/../app.py")[0] == send(address, str(cards))[0] == 404


@pytest.mark.parametrize(
    "body", ["", "[]", "{}", '{"text": 1}', '{"text": "\\ud800"}', '{"text": "", "more": ""}', "[" * 100_000]
)
def test_a_request_that_cannot_be_read_gets_a_message(address, body):
    status, reply, _ = send(address, "/api/load", body)
    assert (status, len(json.loads(reply)["problems"])) == (400, 1)


def test_markup_in_a_card_stays_text_in_the_picture(address):
    text = 'game: oceans\nplayers: a, b\nabout: "<script>"\na1: 3 fish\n'
    _, body, headers = send(address, "/api/load", {"text": text})
    assert not [node for node in ElementTree.fromstring(json.loads(body)["svg"]).iter() if "script" in node.tag]
    assert "default-src 'self'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize("game", GAMES)
def test_each_pick_of_the_form_shows_in_its_row_and_can_be_taken_back(game):
    blank = playing.blank(game)
    for number, row in enumerate(forms.rows(referee.loads(blank["text"]))):
        for index, picker in enumerate(row.pickers):
            option = picker.options[len(picker.options) // 2 + (len(picker.options) > 4)]
            try:
                after = playing.pick(blank["text"], number, index, option)
            except referee.BadInput as error:
                assert error.problems[0].rule, (row.label, option, str(error))
                continue
            (same,) = [each for each in after["form"] if (each["section"], each["label"]) == row[:2]]
            shown = [at for at, item in enumerate(same["items"]) if option.removeprefix("whole ") in item]
            assert shown, (row.label, option, same["items"])
            playing.unpick(after["text"], after["form"].index(same), shown[0])


def test_internal_error_is_one_problem_and_the_server_goes_on(address, dispute, monkeypatch):
    def raise_error(text: str):
        raise KeyError(text[:4])

    monkeypatch.setitem(app.ACTIONS, "moves", raise_error)
    status, body, _ = send(address, "/api/moves", {"text": dispute})
    (problem,) = json.loads(body)["problems"]
    assert (status, problem.startswith("Internal error: KeyError")) == (500, True)
    assert send(address, "/api/load", {"text": dispute})[0] == 200


def test_a_port_that_is_taken_is_bad_input(run, address):
    result = run("serve --port", urlsplit(address).port)
    assert (result.code, "cannot be used" in result.err) == (2, True)
