"""What a person sees and presses, in windows that pygame keeps in memory."""

import sys
from unittest.mock import Mock

import gymnasium
import numpy as np
import pygame
import pytest
import snake_engine
from gymnasium.utils.play import play
from snake_engine import Game, SnakeEnv, SnakeVectorEnv
from snake_engine.parallel import SnakeParallelEnv

QUICK = {"width": 6, "height": 4, "pace": {"per_second": 200}}


def on_screen():
    return pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)


def test_a_single_environment_shows_each_step_by_itself():
    env = gymnasium.make("Snake-v0", rules=QUICK, render_mode="human")
    env.reset(seed=0)
    assert np.array_equal(on_screen(), env.unwrapped.game.picture())
    env.step(0)
    assert env.render() is None
    assert np.array_equal(on_screen(), env.unwrapped.game.picture())
    env.close()
    assert pygame.display.get_surface() is None


def test_a_batch_shows_the_game_that_was_chosen():
    envs = SnakeVectorEnv(3, rules=QUICK, render_mode="human")
    envs.reset(seed=0)
    assert np.array_equal(on_screen(), envs.game(0).picture())
    envs.render_game(2)
    envs.step([0, 1, 2])
    assert np.array_equal(on_screen(), envs.game(2).picture())
    envs.close()
    assert pygame.display.get_surface() is None


def test_a_parallel_environment_shows_its_game_until_the_window_is_closed():
    env = SnakeParallelEnv(render_mode="human")
    env.reset(seed=0)
    assert np.array_equal(on_screen(), env.game.picture())
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    for _ in range(2):
        env.step({"snake_0": 1, "snake_1": 3})
        assert pygame.display.get_surface() is None
    env.close()


def test_without_pygame_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    with pytest.raises(gymnasium.error.DependencyNotInstalled, match="pip install pygame-ce"):
        SnakeEnv(render_mode="human").reset()


@pytest.mark.parametrize(
    "actions, expected",
    [("absolute", ["right", "down", "down", "left"]), ("relative", ["right", "right", "right", "up"])],
)
def test_play_steers_by_the_keys_and_otherwise_keeps_going(actions, expected):
    env = gymnasium.make("Snake-v0", mode="mouse", actions=actions, render_mode="rgb_array")
    script = [
        [(pygame.KEYDOWN, pygame.K_RIGHT)],
        [(pygame.KEYUP, pygame.K_RIGHT), (pygame.KEYDOWN, pygame.K_s)],
        [(pygame.KEYUP, pygame.K_s)],
        [(pygame.KEYDOWN, pygame.K_LEFT)],
        [(pygame.KEYDOWN, pygame.K_ESCAPE)],
    ]
    facings = []

    def press_the_next_keys(*_):
        facings.append(env.unwrapped.game.snakes[0].facing)
        for kind, key in script.pop(0):
            pygame.event.post(pygame.event.Event(kind, key=key))

    play(env, fps=200, noop="keep-going", callback=press_the_next_keys)
    assert facings == ["up", *expected]


def test_a_replay_is_watched_from_start_to_end(monkeypatch, tmp_path):
    game = Game(rules=QUICK, seed=0)
    pictures = [game.picture()]
    for move in ["up", "left"]:
        game.step(move)
        pictures.append(game.picture())
    (tmp_path / "game.replay").write_bytes(game.replay())
    shown = []
    monkeypatch.setattr(pygame.display, "flip", lambda: shown.append(on_screen()))
    snake_engine.watch(tmp_path / "game.replay")
    assert np.array_equal(shown[:3], pictures)
    assert np.array_equal(shown[-1], pictures[-1])
    with pytest.raises(ValueError, match="replay"):
        snake_engine.watch(b"no replay")


def test_a_window_that_nobody_can_see_warns_unless_its_driver_was_chosen(monkeypatch):
    replay = Game(rules=QUICK, seed=0).replay()
    pygame.display.quit()
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_driver", lambda: "offscreen")
        with pytest.warns(UserWarning, match="no display") as warned:
            snake_engine.watch(replay)
    assert len(warned) == 1
    # Any warning is an error in these tests.
    snake_engine.watch(replay)


def test_with_no_display_nothing_waits(monkeypatch):
    clock = Mock()
    pygame.display.quit()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    monkeypatch.setattr(pygame.time, "Clock", lambda: clock)
    env = SnakeEnv(render_mode="human")
    with pytest.warns(UserWarning, match="no display"):
        env.reset(seed=0)
    env.step(0)
    with pytest.warns(UserWarning, match="no display"):
        snake_engine.watch(env.replay())
    clock.tick.assert_not_called()
