import pickle

import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec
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
    with pytest.raises(ValueError, match="agents must be from 1 to 2"):
        SnakeParallelEnv(agents=3)
