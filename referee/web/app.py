"""The routes. A request names an action and carries all that it needs; none names a path."""

import json
import sys
from collections.abc import Callable
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from referee.core.document import MAX_BYTES
from referee.core.errors import BadInput
from referee.core.files import decode_text
from referee.core.internal_errors import describe_internal_error
from referee.web import learning, photos, playing
from referee.web.guard import Guard

MAX_PHOTO = 30_000_000
MAX_REQUEST = 2 * MAX_BYTES
"""A position at its limit, with room for JSON's escapes."""
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
ACTIONS: dict[str, Callable[..., dict[str, Any]]] = {
    action.__name__: action for action in (*playing.ACTIONS, *learning.ACTIONS)
}


def _problem(cause: str, status: int) -> Response:
    return JSONResponse({"problems": [cause]}, status)


async def _answered(request: Request, limit: int, work: Callable[[bytes], dict[str, Any]]) -> Response:
    too_large = _problem(f"That is over the limit of {limit // 10**6} MB.", 413)
    if int(request.headers.get("content-length", 0)) > limit:
        return too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                return too_large
        found = await run_in_threadpool(work, bytes(body))
    except ClientDisconnect:
        return Response(status_code=400)
    except BadInput as error:
        # A line's number helps only with a file that the user chose.
        is_file = request.url.path in ("/api/load", "/api/file")
        problems = [problem if is_file else problem._replace(where="") for problem in error.problems]
        return JSONResponse({"problems": [*map(str, problems)]}, 400)
    except Exception as error:
        message = describe_internal_error(error)
        print(message, file=sys.stderr, flush=True)
        return _problem(message, 500)
    return Response(json.dumps(found), media_type="application/json")


def _perform(action: Callable[..., dict[str, Any]], body: bytes) -> dict[str, Any]:
    """Each argument is text, a whole number, or a list of texts, as the action's own signature says."""
    try:
        arguments = signature(action).bind(**json.loads(body)).arguments
        for name, value in arguments.items():
            kind = action.__annotations__[name]
            texts = [value] if kind is str else [] if kind is int else value
            if type(value) is not (kind if kind in (str, int) else list):
                raise TypeError
            "".join(texts).encode()  # Half of a surrogate pair is no text.
    except ValueError, TypeError, RecursionError:
        raise BadInput("The request cannot be read.", "Load the page again.") from None
    return action(**arguments)


async def _act(request: Request) -> Response:
    if not (action := ACTIONS.get(request.path_params["action"])):
        return _problem("There is no such action.", 404)
    return await _answered(request, MAX_REQUEST, partial(_perform, action))


async def _photo(request: Request) -> Response:
    return await _answered(request, MAX_PHOTO, partial(photos.read, request.query_params.get("game", "survive")))


async def _load_file(request: Request) -> Response:
    return await _answered(request, MAX_REQUEST, lambda body: playing.load(decode_text(body, "the file")))


def _static(path: Path) -> Route:
    content = path.read_bytes()

    async def send(request: Request) -> Response:
        return Response(content, media_type=_KINDS[path.suffix])

    return Route("/" + path.name.removesuffix("index.html"), send)


def application(token: str | None) -> ASGIApp:
    static = [_static(path) for path in (Path(__file__).parent / "static").iterdir() if path.suffix in _KINDS]
    handlers = {"/api/photo": _photo, "/api/file": _load_file, "/api/{action}": _act}
    api = [Route(path, handler, methods=["POST"]) for path, handler in handlers.items()]
    return Guard(Starlette(routes=static + api), token)
