"""Where the page listens."""

import secrets
import socket
from contextlib import suppress

import uvicorn

from referee.core.errors import BadInput
from referee.web.app import application

LOOPBACK = "127.0.0.1"


class Server:
    def __init__(self, port: int, lan: bool) -> None:
        try:
            self._socket = socket.create_server(("" if lan else LOOPBACK, port))
        except OSError as error:
            raise BadInput(f"Port {port} cannot be used: {error.strerror}.", "Give another.", "--port") from None
        # asyncio does this only for sockets of its own making. Without it each reply waits 40 ms for an ACK.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        token = secrets.token_urlsafe(16) if lan else None
        self.address = f"http://{_own_address() if lan else LOOPBACK}:{self._socket.getsockname()[1]}/"
        self.address += f"?token={token}" * lan
        # An access log would hold the token.
        settings = uvicorn.Config(
            application(token), access_log=False, log_level="error", proxy_headers=False, ws="none"
        )
        self.uvicorn = uvicorn.Server(settings)

    def run(self) -> None:
        with suppress(KeyboardInterrupt):
            self.uvicorn.run([self._socket])


def _own_address() -> str:
    """That of the interface which leads out. Nothing is sent, and the address is one kept for documentation."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return LOOPBACK
