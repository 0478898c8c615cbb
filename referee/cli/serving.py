"""`serve`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from referee.cli.output import Page
from referee.core.errors import BadInput


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Open it to phones on this network, behind a token.")] = False,
) -> None:
    """The referee as a page for a phone: tap pieces down or take a photo, and tap a move for its ruling."""
    if not all(map(find_spec, ("segno", "starlette", "uvicorn"))):
        raise BadInput("The page needs the `web` extra.", "In the referee's folder, run `pip install '.[web]'`.")
    from referee.web.server import Server

    server = Server(port, lan)
    if lan:
        import segno

        segno.make(server.address, error="l", micro=False).terminal(compact=True, border=2)
    with Page() as page:
        page.verbatim(server.address, 0)
        if lan:
            page.line("Scan the code with a phone on this network. Whoever has that address can use the page.")
        else:
            page.line("Only this computer can open it; --lan opens it to a phone.")
        page.line("Ctrl-C stops it.")
    server.run()
