"""Serves the policy that self_play.py saved, on Battlesnake's protocol.

It listens on this machine alone, unless you give it another --host. Python's own server is enough to try a
policy. For a public one, call `move` from the web framework of your choice.
"""

import argparse
import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
from self_play import OBSERVATION, Floats, policy
from snake_engine import DIRECTIONS, Game

MAX_REQUEST_BYTES = 2**21


def move(weights: Floats, request: bytes) -> str:
    game = Game.from_battlesnake(request)
    facing = DIRECTIONS.index(game.snakes[game.you].facing)
    # The relative actions are left, straight and right.
    directions = [DIRECTIONS[(facing + turn) % 4] for turn in (-1, 0, 1)]
    mask = np.isin(directions, game.safe_moves())
    if not mask.any():
        return game.opponent_move()
    return directions[policy(weights, game.observe(**OBSERVATION), mask).argmax()]


def handler_for(weights: Floats) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            self.answer(HTTPStatus.OK, {"apiversion": "1"})

        def do_POST(self) -> None:
            try:
                request = self.read_request()
                # The other routes, /start and /end, need no answer.
                content = {"move": move(weights, request)} if self.path.endswith("/move") else {}
            except ValueError as error:
                return self.answer(HTTPStatus.BAD_REQUEST, {"error": str(error)})
            self.answer(HTTPStatus.OK, content)

        def read_request(self) -> bytes:
            length = int(self.headers.get("Content-Length", 0))
            if not 0 <= length <= MAX_REQUEST_BYTES:
                raise ValueError(f"a request may have {MAX_REQUEST_BYTES} bytes at most")
            return self.rfile.read(length)

        def answer(self, status: HTTPStatus, content: dict[str, str]) -> None:
            body = json.dumps(content).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    return Handler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", type=Path, nargs="?", default=Path("policy.npy"))
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any that is free")
    arguments = parser.parse_args()
    handler = handler_for(np.load(arguments.policy))
    with ThreadingHTTPServer((arguments.host, arguments.port), handler) as server:
        print(f"Listening on http://{arguments.host}:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
