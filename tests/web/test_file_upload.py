"""Uploads of files and pictures to a server that the test has started on loopback."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from pictures import packed
from PIL import Image

import referee


def post_bytes(address, path, body):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request("POST", path, body)
    response = connection.getresponse()
    return response.status, json.loads(response.read())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_uploaded_position_is_decoded(address, dispute, encoding):
    status, body = post_bytes(address, "/api/file", dispute.encode(encoding))
    assert status == 200
    assert referee.loads(body["text"]) == referee.loads(dispute)


def test_undecodable_upload_reports_its_line(address):
    status, body = post_bytes(address, "/api/file", "game: survive\ntitle: Zoë\n".encode("latin-1"))
    assert status == 400
    assert "line 2: The text is not UTF-8" in body["problems"][0]


def test_degenerate_picture_is_refused(address):
    status, body = post_bytes(address, "/api/photo?game=oceans", packed(Image.new("RGB", (60_000, 100))))
    assert status == 400
    assert "60000 by 100 pixels" in body["problems"][0]
