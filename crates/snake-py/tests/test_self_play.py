"""Several agents in each game of a batch, and Battlesnake's requests."""

import json
import pickle

import numpy as np
import pytest
from battlesnake import request_for
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from snake_engine import Game, SnakeEnv, SnakeVectorEnv
from snake_engine.parallel import SnakeParallelEnv


@pytest.mark.parametrize("snakes, agents", [(2, 2), (4, 4), (4, 2), (2, 1)])
@pytest.mark.parametrize("autoreset", ["NextStep", "SameStep", "Disabled"])
def test_each_game_gives_what_pettingzoos_gives(snakes, agents, autoreset):
    settings = {"starts": "battlesnake", "snakes": snakes, "agents": agents, "observation": "planes"}
    envs = SnakeVectorEnv(3, autoreset_mode=autoreset, threads=2, **settings)
    singles = [SnakeParallelEnv(**settings) for _ in range(3)]
    planes, info = envs.reset(seed=4)
    assert planes in envs.observation_space
    for index, single in enumerate(singles):
        single.reset(seed=4 + index)
    envs.action_space.seed(0)
    endings = 0
    for _ in range(30):
        for single, active in zip(singles, info["active"], strict=True):
            if autoreset != "Disabled":
                assert np.compress(active, single.possible_agents).tolist() == single.agents
        actions = envs.action_space.sample()
        planes, rewards, terminated, truncated, info = envs.step(actions)
        ended = (terminated | truncated).all(axis=1)
        for index, single in enumerate(singles):
            if single.agents:
                has_reset = autoreset == "SameStep" and ended[index]
                last_planes = info["final_obs"][index] if has_reset else planes[index]
                last_info = info["final_info"] if has_reset else info
                expected = single.step(dict(zip(single.possible_agents, actions[index], strict=True)))
                for agent in expected[0]:
                    row = single.possible_agents.index(agent)
                    own_planes, reward, is_terminated, is_truncated, own_info = (
                        part[agent] for part in expected
                    )
                    assert np.array_equal(last_planes[row], own_planes)
                    assert rewards[index, row] == reward
                    assert (terminated[index, row], truncated[index, row]) == (is_terminated, is_truncated)
                    for name, value in own_info.items():
                        assert np.array_equal(last_info[name][index, row], value)
                assert rewards[index].sum() == sum(expected[1].values()), "the dead are paid nothing"
                assert ended[index] == (not single.agents)
                if ended[index] and autoreset != "NextStep":
                    single.reset()
            else:
                single.reset()
        endings += ended.sum()
        if autoreset == "Disabled" and ended.any():
            with pytest.raises(ResetNeeded):
                envs.step(actions)
            envs.reset(options={"reset_mask": ended})
        assert [envs.game(index) for index in range(3)] == [single.game for single in singles]
    assert endings >= 5


def test_it_pickles_and_names_actions_of_another_shape():
    envs = SnakeVectorEnv(3, agents=2, mode="duel", copy=False)
    envs.reset(seed=0)
    actions = np.ones((3, 2), np.int64)
    assert data_equivalence(pickle.loads(pickle.dumps(envs)).step(actions), envs.step(actions), exact=True)
    with pytest.raises(ValueError, match=r"shape \(3, 2\), not \(2, 3\)"):
        envs.step(actions.T)


@pytest.mark.parametrize("snakes, count", [(2, 96), (4, 768)])
def test_it_deals_battlesnakes_starts(snakes, count):
    """Snakes take the corners or the sides, in any order, and each has one of two foods."""
    envs = SnakeVectorEnv(12 * count, agents=snakes, snakes=snakes, starts="battlesnake")
    boards, _ = envs.reset(seed=0)
    assert len({board.tobytes() for board in boards}) == count
    assert ((boards == 3).sum(axis=(2, 3)) == snakes + 1).all()
    assert (boards[:, :, 5, 5] == 3).all()


@pytest.mark.parametrize("board", [{"snakes": 2}, {"snakes": 4}, {"mode": "royale"}])
@pytest.mark.parametrize(
    "sight",
    [
        {"observation": "board"},
        {"observation": "window", "actions": "relative"},
        {"observation": "planes"},
        {"observation": "planes", "radius": 10, "dtype": "uint8", "actions": "relative"},
        {"observation": "pixels"},
        {"observation": "features"},
    ],
)
def test_the_observation_from_a_request_is_the_one_in_training(board, sight):
    envs = SnakeVectorEnv(2, agents=board.get("snakes", 4), starts="battlesnake", **board, **sight)
    observations, info = envs.reset(seed=0)
    dice = np.random.default_rng(0)
    deaths = 0
    longest = 0
    for _ in range(80):
        for index, snake in np.argwhere(info["active"]).tolist():
            served = Game.from_battlesnake(request_for(envs.game(index), snake))
            assert data_equivalence(served.observe(**sight), observations[index, snake], exact=True)
        actions = envs.expert_actions("easy")
        # A blunder now and then brings deaths, which shift the others' places in a request.
        actions[dice.random(actions.shape) < 0.1] = 0
        observations, _, _, _, info = envs.step(actions)
        deaths += np.count_nonzero(info["cause"])
        longest = max(longest, info["length"].max())
    assert deaths > 0
    assert longest > 4


def test_a_request_is_text_or_parsed_and_an_environment_goes_on_from_it():
    request = request_for(Game(starts="battlesnake", seed=0), 0)
    game = Game.from_battlesnake(request)
    assert (
        game
        == Game.from_battlesnake(json.dumps(request))
        == Game.from_battlesnake(json.dumps(request).encode())
    )
    assert game.you == 3
    envs = SnakeVectorEnv(starts="battlesnake", agents=4)
    envs.reset(options={"game": game})
    assert envs.game(0) == game
    with pytest.raises(ValueError, match="`you` is snake 3"):
        SnakeEnv(starts="battlesnake").reset(options={"game": game})

    game.step("down")
    assert [snake.facing for snake in game.snakes] == ["up", "up", "up", "down"]
    request["board"]["food"][0]["x"] = 11
    with pytest.raises(ValueError, match=r"board.food\[0\]"):
        Game.from_battlesnake(request)
