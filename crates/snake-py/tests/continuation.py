"""Plays on from any environment in a fixed way, and sums up all that it answers.

The fixtures hold what this gave when their pickles were made, so its choices and digests never change.
"""

import hashlib
import json

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from pettingzoo import ParallelEnv


def continuation(env, steps):
    """A digest of the picture as text, and then one of each answer to a step or a reset."""
    if isinstance(env, ParallelEnv):
        answers = _play_parallel(env, steps)
    elif isinstance(env, VectorEnv):
        answers = _play_vector(env, steps)
    else:
        answers = _play_single(env, steps)
    digests = [_digest(env.render())]
    for answer in answers:
        digests.append(_digest(answer))
    return digests


def _digest(answer):
    text = json.dumps(_as_released(answer), sort_keys=True, default=lambda array: array.tolist())
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _as_released(answer):
    """An answer without the keys that infos have gained since the fixtures were made."""
    if isinstance(answer, dict):
        return {key: _as_released(value) for key, value in answer.items() if key not in ("cause", "_cause")}
    if isinstance(answer, tuple):
        return [_as_released(part) for part in answer]
    return answer


def _choose(mask, number):
    """One of the actions that the mask allows."""
    allowed = np.flatnonzero(mask)
    return int(allowed[number * number // 5 % len(allowed)])


def _play_single(env, steps):
    action = 1
    for number in range(steps):
        answer = env.step(action)
        yield answer, env.unwrapped.checksum()
        _, _, terminated, truncated, info = answer
        if terminated or truncated:
            observation, info = env.reset()
            yield observation, info
        action = _choose(info["action_mask"], number)


def _play_vector(envs, steps):
    actions = np.ones(envs.action_space.shape, np.int64)
    for number in range(steps):
        answer = envs.step(actions)
        yield answer
        _, _, terminated, truncated, info = answer
        masks = info["action_mask"].reshape(actions.size, -1)
        choices = [_choose(mask, number + agent) for agent, mask in enumerate(masks)]
        actions = np.reshape(choices, actions.shape)
        ended = terminated | truncated
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            yield envs.reset(options={"reset_mask": ended})


def _play_parallel(env, steps):
    actions = dict.fromkeys(env.agents, 1)
    for number in range(steps):
        answer = env.step(actions)
        yield answer
        infos = answer[-1]
        if not env.agents:
            observations, infos = env.reset()
            yield observations, infos
        actions = {agent: _choose(infos[agent]["action_mask"], number) for agent in env.agents}
