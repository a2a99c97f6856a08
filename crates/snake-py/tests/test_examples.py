"""The examples that need only NumPy, run as a user runs them."""

import http.client
import json
import re
import subprocess
import sys
from pathlib import Path

from battlesnake import request_for
from snake_engine import Game

EXAMPLES = Path(__file__).parents[1] / "examples"


def command(example, *arguments):
    return [sys.executable, "-W", "error", EXAMPLES / example, *arguments]


def test_q_learning_learns_and_saves_a_gif(tmp_path):
    printed = subprocess.check_output(command("q_learning.py", "--games", "500"), cwd=tmp_path, text=True)
    assert float(re.search(r"mean score is ([\d.]+\d)", printed)[1]) > 8
    assert (tmp_path / "q_learning.gif").read_bytes().startswith(b"GIF89a")


def post(port, path, body):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("POST", path, body)
        response = connection.getresponse()
        return response.status, json.load(response)
    finally:
        connection.close()


def test_self_play_learns_and_its_policy_is_served(tmp_path):
    printed = subprocess.check_output(command("self_play.py", "--rounds", "20"), cwd=tmp_path, text=True)
    before, after = map(int, re.findall(r"(\d+)%", printed))
    assert after > before + 20

    serve = command("serve_policy.py", "--port", "0")
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            game = Game(starts="battlesnake", snakes=2, seed=0)
            while not game.is_over and game.tick < 30:
                _, answer = post(port, "/move", json.dumps(request_for(game, 0)))
                assert answer["move"] in game.safe_moves() or not game.safe_moves()
                game.step([answer["move"], game.opponent_move(1, strength="easy")])
            assert game.snakes[0].score > 0
            assert post(port, "/move", "{}")[0] == 400
            assert post(port, "/end", "{}") == (200, {})
        finally:
            server.terminate()
