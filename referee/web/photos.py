"""A photo is read in memory, and goes back with the reading drawn on it. Nothing of it is kept."""

from base64 import b64encode
from threading import Lock

from referee import api
from referee.table.table import Table
from referee.web.playing import Json, view

_ONE_AT_A_TIME = Lock()
"""Each takes some 200 MB."""


def read(game: str, image: bytes) -> Json:
    with _ONE_AT_A_TIME:
        draft = api.photo(game, image)
        overlay = b64encode(draft.overlay("jpeg")).decode()
    height, width = draft.photo.pixels.shape[:2]
    found = draft.to_json() | {
        "image": f"data:image/jpeg;base64,{overlay}",
        "size": [width, height],
        "outlines": {place: corners.round(1).tolist() for place, corners in draft.outlines.items()},
    }
    del found["position"]
    return view(Table(draft.position.dumps())) | {"photo": found}
