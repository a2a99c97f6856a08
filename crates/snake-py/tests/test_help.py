"""What `help` shows. It leaves out the docstrings of fields, so a class's own must name them."""

import inspect
import pydoc
import re

import pytest
import snake_engine
from snake_engine import Food, Game, Piece, Rewards, Settings, Snake, SnakeEnv, SnakeVectorEnv, _native
from snake_engine._registry import TASKS
from snake_engine.parallel import SnakeParallelEnv

PLAYABLE = [Game, SnakeEnv, SnakeVectorEnv, SnakeParallelEnv]


def shown(thing):
    return pydoc.render_doc(thing, renderer=pydoc.plaintext)


@pytest.mark.parametrize("playable", PLAYABLE)
def test_a_class_gives_its_actions_observations_rewards_and_endings(playable):
    for heading in ["Actions:", "Observations:", "Rewards:", "Endings:"]:
        assert heading in shown(playable)


@pytest.mark.parametrize("playable", PLAYABLE)
def test_every_public_method_and_property_is_described(playable):
    public = [name for name in vars(playable) if not name.startswith("_") and name != "metadata"]
    assert [name for name in public if not inspect.getdoc(getattr(playable, name))] == []


@pytest.mark.parametrize("record", [Settings, Rewards, Snake, Food, Piece])
def test_every_field_is_described(record):
    described = re.findall(r"(\w+)[,:] ", record.__doc__)
    assert set(record.__annotations__) <= set(described)


def test_every_id_plane_and_reward_is_named():
    with pytest.raises(ValueError, match="this game has") as refusal:
        Game().observe(observation="planes", planes=["unknown"])
    planes = re.search("has (.*), and no", str(refusal.value))[1].split(", ")
    assert [name for name in [*TASKS, *planes] if name not in SnakeEnv.__doc__] == []
    assert [key for key in Rewards.__annotations__ if f'"{key}"' not in SnakeEnv.__doc__] == []


def test_the_classes_written_in_rust_lead_to_the_public_ones():
    for _, native in inspect.getmembers(_native, inspect.isclass):
        public = re.search(r"snake_engine\.(\w+)", native.__doc__)[1]
        assert public in snake_engine.__all__
