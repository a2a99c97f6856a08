import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.test.state_test import test_parallel_env as check_state
from pettingzoo.utils import parallel_to_aec
from snake_engine import CAUSES
from snake_engine.parallel import SnakeParallelEnv

SEVERAL = ["duel", "arena", "swarm", "royale", "trails"]


@pytest.mark.parametrize("mode", SEVERAL)
@pytest.mark.parametrize("observation", ["board", "window", "planes"])
def test_it_passes_pettingzoos_tests(mode, observation):
    parallel_api_test(SnakeParallelEnv(mode=mode, observation=observation), num_cycles=300)
    parallel_seed_test(lambda: SnakeParallelEnv(mode=mode, observation=observation))


def test_it_passes_as_a_turn_based_environment_too():
    api_test(parallel_to_aec(SnakeParallelEnv(mode="arena", observation="planes")), num_cycles=100)


def test_each_agent_sees_its_own_snake_and_the_survivor_wins():
    env = SnakeParallelEnv(rewards={"win": 5})
    boards, _ = env.reset(seed=0)
    assert (boards["snake_0"][5, 5], boards["snake_1"][5, 5]) == (7, 5)
    while env.agents:
        _, rewards, terminated, _, _ = env.step({"snake_0": 0, "snake_1": 3})
    assert (rewards, terminated) == ({"snake_0": -1, "snake_1": 5}, {"snake_0": True, "snake_1": True})


def test_a_dead_agent_leaves_and_a_pickle_goes_on_alike():
    env = SnakeParallelEnv(mode="arena", agents=2)
    env.reset(seed=0)
    for _ in range(2):
        env.step({"snake_0": 0, "snake_1": 2})
    assert env.agents == ["snake_1"]
    copied = pickle.loads(pickle.dumps(env))
    assert data_equivalence(copied.step({"snake_1": 2}), env.step({"snake_1": 2}), exact=True)
    with pytest.raises(ValueError, match="snake_1"):
        env.step({})


def test_an_unknown_option_is_named():
    with pytest.raises(ValueError, match="no option 'width'"):
        SnakeParallelEnv().reset(options={"width": 5})


def test_too_many_agents_are_named():
    with pytest.raises(ValueError, match="agents=3 needs a snake for each agent, but the game has 2"):
        SnakeParallelEnv(agents=3)


def test_the_state_shows_the_whole_game_and_whose_each_cell_is():
    env = SnakeParallelEnv(starts="battlesnake", observation="planes")
    check_state(env)
    env.reset(seed=3)
    planes, *_ = env.step(dict.fromkeys(env.agents, 1))
    state = env.state()
    assert state in env.state_space
    for row, agent in enumerate(env.possible_agents):
        assert np.array_equal(state[row - 4], planes[agent][4])
    seen = planes["snake_0"].copy()
    seen[5:7] += seen[3:5]
    assert np.array_equal(state[:-4], np.delete(seen, [3, 4], axis=0))
    assert np.array_equal(pickle.loads(pickle.dumps(env)).state(), state)


def test_infos_give_the_cause_of_death():
    env = SnakeParallelEnv(
        rules={"width": 3, "height": 3, "snakes": [{"body": [[0, 0]]}, {"body": [[2, 2]]}]}
    )
    env.reset(seed=0)
    *_, infos = env.step({"snake_0": 2, "snake_1": 1})
    assert [CAUSES[info["cause"]] for info in infos.values()] == [None, "edge"]


def test_from_a_game_only_the_living_are_agents():
    env = SnakeParallelEnv(mode="arena")
    env.reset(seed=0)
    game = env.game
    game.apply("kill", snake=1)
    boards, _ = env.reset(options={"game": game})
    assert env.agents == list(boards) == ["snake_0", "snake_2", "snake_3"]
