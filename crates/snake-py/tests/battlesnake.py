"""Writes a game as Battlesnake's engine would send it."""


def request_for(game, you):
    """The dead are left out, and the others are listed in reverse, since no order is promised."""

    def point(at):
        return {"x": at.x, "y": game.height - 1 - at.y}

    snakes = {
        index: {
            "id": f"id-{index}",
            "name": f"snake {index}",
            "health": snake.health,
            # Growth that is owed is a tail that is listed again.
            "body": [point(at) for at in snake.body + [snake.body[-1]] * snake.owed],
        }
        for index, snake in enumerate(game.snakes)
        if snake.is_alive
    }
    settings = {"foodSpawnChance": 15, "minimumFood": 1, "hazardDamagePerTurn": 14}
    return {
        "game": {"id": "game", "ruleset": {"name": "standard", "settings": settings}, "timeout": 500},
        "turn": game.tick,
        "board": {
            "width": game.width,
            "height": game.height,
            "food": [point(food.at) for food in game.foods],
            "hazards": [point(at) for at in game.hazards],
            "snakes": list(reversed(snakes.values())),
        },
        "you": snakes[you],
    }
