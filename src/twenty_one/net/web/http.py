"""Answers HTTP requests for the page's files, and checks who may open its WebSocket."""

import re
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from twenty_one.faces.web.files import page_file

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def answer(
    connection: ServerConnection, request: Request, served: dict[str, str]
) -> Response | None:
    """The HTTP response, or None to go on with the WebSocket handshake."""
    host, origins = "".join(request.headers.get_all("Host")), request.headers.get_all("Origin")
    path = request.path.partition("?")[0]
    if not re.fullmatch(r"[\w.:\[\]-]{1,260}", host, re.ASCII):
        return connection.respond(HTTPStatus.BAD_REQUEST, "That is not a host's name.\n")
    if path == "/table":
        if [origin.partition("://")[2].lower() for origin in origins] != [host.lower()]:
            return connection.respond(HTTPStatus.FORBIDDEN, "Only this page may connect.\n")
        return None
    if getattr(request, "method", "GET") != "GET" or not (found := page_file(path, served)):
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
    kind, body = found
    # Older Safari does not count a WebSocket as 'self'.
    sockets = "'self'" if "[" in host else f"ws://{host} wss://{host}"
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY.format(socket=sockets),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(HTTPStatus.OK.value, HTTPStatus.OK.phrase, Headers(headers), body)
