"""Pickles with a checksum, so that a damaged one is refused and does not play differently."""

import pickle
import zlib
from typing import Any

import cloudpickle

# What our three environments and their base classes keep. A subclass's own attributes are pickled in the
# ordinary way, since they may refer back to the environment.
_CHECKED_ATTRIBUTES = {
    "_all_games",
    "_games",
    "_np_random",
    "_np_random_seed",
    "_unreset",
    "action_space",
    "action_spaces",
    "agents",
    "autoreset_mode",
    "closed",
    "metadata",
    "num_envs",
    "observation_space",
    "observation_spaces",
    "possible_agents",
    "render_mode",
    "single_action_space",
    "single_observation_space",
    "spec",
    "state_space",
}
# Under this key lie the checksum of those attributes' pickle, and that pickle.
_KEY = "version-2"
# It is fixed, so that an earlier Python can read what a later one wrote.
_PROTOCOL = 4


class CheckedPickle:
    """A base class of each environment, which gives its pickles a checksum."""

    def __getstate__(self) -> dict[str, Any]:
        checked = {name: value for name, value in self.__dict__.items() if name in _CHECKED_ATTRIBUTES}
        state = {name: value for name, value in self.__dict__.items() if name not in checked}
        # A spec can hold a lambda, which deepcopy and Ray accept and plain pickle does not.
        content = cloudpickle.dumps(checked, _PROTOCOL)
        state[_KEY] = (zlib.crc32(content), content)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        attributes = dict(state)
        # Version 1 is the plain attributes, with no checksum.
        is_version_1 = "_games" in attributes
        if not is_version_1:
            stored = attributes.pop(_KEY, None)
            attributes |= _open(stored)
        self.__dict__.update(attributes)


def _open(stored: object) -> dict[str, Any]:
    match stored:
        case (int(checksum), bytes(content)) if zlib.crc32(content) == checksum:
            attributes: dict[str, Any] = pickle.loads(content)
            return attributes
        case _:
            raise ValueError("the pickled environment is damaged, or from a later release")
