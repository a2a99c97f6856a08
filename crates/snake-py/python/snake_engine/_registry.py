"""The ids that Gymnasium knows. What a released id stands for never changes."""

from typing import Any, cast

import gymnasium

from ._settings import Settings

# The keyword argument that carries an id's settings. A pickled spec holds it, so it never changes.
_OF_THE_ID = "settings_of_the_id"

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
    "Battlesnake-v0": {"mode": "arena", "starts": "battlesnake", "observation": "planes"},
    "BattlesnakeDuel-v0": {"mode": "arena", "starts": "battlesnake", "snakes": 2, "observation": "planes"},
}


def register() -> None:
    for name, settings in TASKS.items():
        gymnasium.register(
            name,
            entry_point="snake_engine:SnakeEnv",
            vector_entry_point="snake_engine:SnakeVectorEnv",
            # Gymnasium mixes the user's settings into these, so the id's are kept apart.
            kwargs={_OF_THE_ID: settings} if settings else {},
        )


def with_those_of_the_id(settings: Settings) -> Settings:
    """Adds the id's settings to the user's, except those that the user's replace or would clash with."""
    given: dict[str, Any] = dict(settings)
    of_the_id = given.pop(_OF_THE_ID, None)
    if of_the_id is None:
        return settings
    merged = of_the_id | given
    named = {name for name, value in given.items() if value is not None}
    is_battlesnake = merged.get("starts") == "battlesnake"
    is_sized = bool(named & {"width", "height"})
    is_maze = merged.get("mode") == "maze" or (merged.get("mode") is None and not is_battlesnake)

    ruled_out = []
    if named & {"mode", "rules", "level", "levels"} or is_battlesnake:
        ruled_out += ["width", "height"]
    if named & {"rules", "level"} or is_sized or not is_maze:
        ruled_out.append("levels")
    if "rules" in named or (is_sized and is_battlesnake):
        ruled_out.append("mode")
    if merged.get("observation") in ("board", "features"):
        ruled_out.append("radius")
    kept = {name: value for name, value in of_the_id.items() if name not in ruled_out}
    return cast(Settings, kept | given)
