"""Who may use the page. Another site must not, even from a browser on this very computer."""

from contextlib import suppress
from ipaddress import ip_address
from secrets import compare_digest
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _is_own(host: str, lan: bool) -> bool:
    """A name could be anybody's, pointed here (DNS rebinding). An address cannot."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ip_address(name).is_loopback or lan
    return False


class Guard:
    """With a token, the first address carries it, and a cookie does from then on."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        # A browser shares cookies among the ports of one host.
        cookie = f"referee-{scope['server'][1]}"
        refusal = self._refusal(request, request.query_params.get("token", request.cookies.get(cookie, "")))

        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self.token and not refusal and "token" in request.query_params:
                    headers.append("Set-Cookie", f"{cookie}={self.token}; HttpOnly; SameSite=Lax; Path=/")
            await send(message)

        return await (PlainTextResponse(refusal, 403) if refusal else self.app)(scope, receive, stamped)

    def _refusal(self, request: Request, token: str) -> str | None:
        host = request.headers.get("host", "")
        if not _is_own(host, lan=self.token is not None):
            return "Open the page by the address that `referee serve` prints."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Another site may not use this page."
        if self.token and not compare_digest(token.encode(), self.token.encode()):
            return "Scan the code that `referee serve --lan` prints. It is new each time."
        return None
