"""The ids that Gymnasium knows. What a released id stands for never changes."""

import gymnasium

from ._settings import Settings

TASKS: dict[str, Settings] = {
    "Snake-v0": {},
    "SnakeFeatures-v0": {"width": 10, "height": 10, "observation": "features", "actions": "relative"},
    "SnakeWindow-v0": {"width": 10, "height": 10, "observation": "window", "actions": "relative"},
    "SnakePixels-v0": {"width": 10, "height": 10, "observation": "pixels"},
    "SnakeMazes-v0": {
        "levels": list(range(1, 11)),
        "starts": "random",
        "observation": "planes",
        "radius": 5,
        "actions": "relative",
    },
    "Battlesnake-v0": {"starts": "battlesnake", "observation": "planes"},
    "BattlesnakeDuel-v0": {"starts": "battlesnake", "snakes": 2, "observation": "planes"},
}


def register() -> None:
    for name, settings in TASKS.items():
        gymnasium.register(
            name,
            entry_point="snake_engine:SnakeEnv",
            vector_entry_point="snake_engine:SnakeVectorEnv",
            kwargs=dict(settings),
        )
