"""`Game`, and the ways between it and the environments."""

import copy
import pickle
import signal

import gymnasium
import numpy as np
import pytest
import snake_engine
from gymnasium.utils.env_checker import data_equivalence
from snake_engine import Food, Game, Piece, Snake, SnakeEnv, SnakeVectorEnv

LEVEL = """
B = solid
k = flat
counter keys = 2
#o>.*1
k.B.1.
"""
CORRIDOR = {
    "width": 5,
    "height": 2,
    "health": 9,
    "goal": None,
    "foods": [{"at": (1, 0), "kind": 0, "life": 3}],
    "food_kinds": [{"keep": 0}],
    "hazards": [{"at": np.array([4, 1]), "damage": np.int64(4)}],
    "snakes": [{"body": [(0, 0)]}],
}


def eat_once(game):
    score = game.snakes[0].score
    while game.snakes[0].score == score:
        game.step(game.opponent_move())
    return game


@pytest.mark.parametrize("mode", snake_engine.MODES)
def test_a_seed_gives_the_game_of_the_environment(mode):
    env = SnakeEnv(mode=mode)
    env.reset(seed=7)
    game = Game(mode, seed=7)
    assert game == env.game
    assert game.checksum() == env.checksum()
    assert game.picture().shape[2] == 3
    assert str(Game(rules=game.to_rules())) == str(game)


def test_a_game_from_a_dict_reads_as_it_was_stated_and_plays_by_the_rules():
    game = Game(rules=CORRIDOR, seed=1)
    assert (game.width, game.height, game.tick, game.seed, game.you) == (5, 2, 0, 1, 0)
    assert game.foods == [Food((1, 0), 0, 3)]
    assert game.hazards == {(4, 1): 4}
    assert game.safe_moves() == ["right", "down"]

    game.step("right")
    assert {"event": "ate", "snake": 0, "at": (1, 0), "kind": 0, "points": 1} in game.events
    game.step()
    assert game.snakes == [Snake([(2, 0), (1, 0)], "right", 8, 1, 2, 0, False, None)]
    assert game.snakes[0].head.x == 2
    assert (game.is_over, game.outcome) == (False, None)

    game.step(np.int64(0))
    [snake] = game.snakes
    assert (snake.is_alive, snake.head, snake.cause) == (False, None, "edge")
    assert (game.is_over, game.outcome, game.winner) == (True, "all-dead", None)


def test_a_level_reads_the_same_from_text_and_from_a_file(tmp_path):
    (tmp_path / "a=b.txt").write_text(LEVEL)
    game = Game(level=LEVEL, seed=0)
    assert game == Game(level=str(tmp_path / "a=b.txt"), seed=0)
    assert game.walls == [(0, 0)]
    assert game.portals == {(5, 0): (4, 1), (4, 1): (5, 0)}
    assert game.pieces == [Piece((0, 1), "k", False), Piece((2, 1), "B", True)]
    assert game.counters == {"keys": 2}
    assert [game.cell((x, 0)) for x in range(7)] == ["wall", "body", "head", "empty", "food", "portal", None]
    assert (game.neighbour((4, 0), "right"), game.neighbour((4, 0), "up")) == ((5, 1), None)
    assert Game(rules="width = 8").width == 8


def test_every_snake_takes_its_move():
    game = Game("duel", seed=0)
    game.step(["down", "hold"])
    assert [snake.head for snake in game.snakes] == [(5, 6), (24, 14)]
    game.step("right")
    game.step(np.array([1, 3]))
    assert [snake.head for snake in game.snakes] == [(7, 6), (22, 14)]
    while not game.is_over:
        game.step(("up", None))
    assert (game.outcome, game.winner) == ("last-alive", 1)


@pytest.mark.parametrize("moves", ["north", 4, -1, True, 1.0, ["up"], ["up", "north"], {0: "up"}])
def test_a_bad_move_is_named_and_changes_nothing(moves):
    game = Game("duel", seed=0)
    with pytest.raises((TypeError, ValueError), match="move"):
        game.step(moves)
    assert game.tick == 0


def test_a_clone_cannot_foresee_food_and_a_seed_samples_a_future():
    game = Game("pocket", seed=0)
    assert eat_once(game.clone()).foods == []
    futures = {eat_once(game.clone(seed)).foods[0].at for seed in range(20)}
    assert len(futures) > 10
    assert eat_once(game.clone(3)) == eat_once(game.clone().clone().clone(3))
    assert game == Game("pocket", seed=0)
    # Another generator in the same position gives the same clone, so none can leak through it.
    assert game.clone() == game.clone(99).clone()


def test_a_clone_keeps_a_kind_of_food_that_was_set_in_it():
    blind = Game("pocket", seed=0).clone()
    blind.apply("set-food-kind", kind=0, to={"keep": 3})
    future = blind.clone().clone(1)
    future.step()
    assert len(future.foods) == 3


START = {"body": [(7, 7)], "facing": "up"}
EDITS = [
    ("PlaceFood", {"at": (0, 0), "kind": 0}, "food-placed"),
    ("move_food", {"from_": (0, 0), "to": (0, 1)}, "food-moved"),
    ("remove-food", {"at": (0, 1)}, "food-removed"),
    ("place-wall", {"at": (0, 0)}, "wall-placed"),
    ("remove-wall", {"at": (0, 0)}, "wall-removed"),
    ("place-hazard", {"at": (0, 0), "damage": 5}, "hazard-changed"),
    ("remove-hazard", {"at": (0, 0)}, "hazard-changed"),
    ("place-portals", {"ends": [(0, 5), (5, 0)]}, "portals-placed"),
    ("remove-portals", {"at": (0, 5)}, "portals-removed"),
    ("set-edges", {"edges": "wrap"}, "edges-changed"),
    ("set-food-kind", {"kind": 0, "to": {"points": 2}}, "food-kind-changed"),
    ("grow", {"snake": 0, "cells": 2}, "resized"),
    ("shrink", {"snake": 0, "cells": 1}, "resized"),
    ("reverse", {"snake": 0}, "reversed"),
    ("score", {"snake": 0, "points": 3}, "scored"),
    ("set-health", {"snake": 0, "health": 50}, "health-changed"),
    ("move-snake", {"snake": 0, "start": START}, "snake-moved"),
    ("move-snakes", {"moves": [(0, {"body": [(6, 7)]}), (1, START)]}, "snake-moved"),
    ("kill", {"snake": 1}, "died"),
    ("revive", {"snake": 1, "start": START}, "spawned"),
    ("crash", {"snake": 1, "hit": (7, 6)}, "died"),
    ("join", {"start": START}, "spawned"),
    ("leave", {"snake": 1}, "left"),
    ("spawn", {"start": START}, "spawned"),
    ("place-piece", {"at": (0, 0), "piece": {"letter": "B", "solid": True}}, "piece-placed"),
    ("move-piece", {"from_": (0, 0), "to": (0, 1)}, "piece-moved"),
    ("remove-piece", {"at": (0, 1)}, "piece-removed"),
    ("set-counter", {"counter": "shield[1]", "value": 4}, "counter-changed"),
    ("roll", {"sides": 6}, "rolled"),
    ("place-piece-at-random", {"piece": {"letter": "k", "solid": False}}, "piece-placed"),
    ("place-food-at-random", {"kind": 0}, "food-placed"),
    ("PlaceWallAtRandom", {}, "wall-placed"),
    ("end", {"winner": 2}, "ended"),
]


def test_every_edit_is_made_and_recorded():
    game = Game("arena", seed=0)
    for name, fields, event in EDITS:
        game.apply(name, **fields)
        assert event in [event["event"] for event in game.events], name
    assert (game.outcome, game.winner, game.counters) == ("declared", 2, {"shield[1]": 4})
    # A pickle holds the replay, and plays it again.
    assert pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize(
    "edit, words",
    [
        (("explode", {}), "explode"),
        (("place-food", {"at": (0, 1)}), "kind"),
        (("place-wall", {"at": (0, 1), "height": 2}), "height"),
        (("place-wall", {"at": (0, 0)}), "0, 0"),
        (("kill", {"snake": 5}), "snake"),
    ],
)
def test_a_refused_edit_is_named_and_undoes_those_before_it(edit, words):
    game = Game(seed=0)
    with pytest.raises(ValueError, match=rf"^edits\[1\], {edit[0]}: .*{words}"):
        game.apply_all([("place-wall", {"at": (0, 0)}), edit, ("grow", {"snake": 0, "cells": 1})])
    assert game == Game(seed=0)


def test_floods_count_cells():
    snakes = [{"body": [(1, 0)]}, {"body": [(3, 0)], "facing": "left"}]
    game = Game(rules={"width": 7, "height": 2, "snakes": snakes, "health": 5, "food_kinds": [{"keep": 0}]})
    game.apply_all([("grow", {"snake": snake, "cells": 1}) for snake in (0, 1)])
    assert (game.voronoi(), game.flood_fill(1)) == ([3, 7], 12)
    for snake in (2, -1, 2**70):
        with pytest.raises(IndexError, match=f"snake must be from 0 to 1, not {snake}"):
            game.flood_fill(snake)


def test_floods_go_through_portals_and_over_large_boards():
    # The portal leads to the two cells on the right, and the box closes its own.
    game = Game(level="B = solid\n>.1#1..\n.B.####\n", seed=0)
    assert (game.voronoi(), game.flood_fill()) == ([4], 4)
    assert Game(width=40, height=40).flood_fill() == 40 * 40 - 1


@pytest.mark.parametrize("edges", ["solid", "wrap"])
def test_a_goal_does_not_change_a_flood(edges):
    """The two games are counted by different code."""
    hazards = [{"at": (x, 4), "damage": damage} for x, damage in enumerate([1, 98, 99, 100])]
    rules = Game("arena").to_rules() | {"edges": edges, "hazards": hazards}
    plain, with_goal = Game(rules=rules, seed=1), Game(rules=rules | {"goal": 999}, seed=1)
    while not plain.is_over and plain.tick < 150:
        assert with_goal.voronoi() == plain.voronoi()
        assert list(map(with_goal.flood_fill, range(4))) == list(map(plain.flood_fill, range(4)))
        moves = [plain.opponent_move(snake, strength="easy") for snake in range(4)]
        plain.step(moves)
        with_goal.step(moves)
    assert plain.tick > 20


@pytest.mark.parametrize("mode", snake_engine.MODES)
def test_every_mode_has_floods_and_a_hash_that_its_clones_share(mode):
    game = Game(mode, seed=1)
    assert 0 < game.voronoi()[0] <= game.flood_fill()
    clone = game.clone()
    assert game.position_hash() == clone.position_hash() == clone.clone(2).position_hash()
    clone.step()
    assert game.position_hash() != clone.position_hash()


def test_an_error_names_the_edit_and_no_release():
    game = Game(seed=0)
    with pytest.raises(ValueError, match="^place-wall: unknown field `height`"):
        game.apply("place-wall", at=(0, 0), height=2)
    with pytest.raises(ValueError, match="^kill: this game has no snake"):
        game.apply("kill", snake=5)


@pytest.mark.parametrize("fault", [{"health": "full"}, {"helth": 5}, {"version": 3, "helth": 5}])
def test_an_error_in_a_dict_of_rules_names_the_key_and_no_line(fault):
    with pytest.raises(ValueError, match="^rules: .*hea?lth") as raised:
        Game(rules={"width": 6, "height": 6} | fault)
    assert "column" not in str(raised.value)
    assert "file" not in str(raised.value)


def test_the_solver_fills_the_board_or_says_why_it_cannot():
    game = Game(width=6, height=6, seed=0)
    while not game.is_over:
        game.step(game.solver_move())
    assert game.outcome == "board-full"
    with pytest.raises(ValueError, match="the solver cannot play this game: "):
        Game("duel").solver_move()
    with pytest.raises(ValueError, match=r"use clone\(seed\)"):
        Game(width=6, height=6).clone().solver_move()


def test_the_search_beats_the_easy_opponent():
    winners = []
    for seed in range(3):
        game = Game(starts="battlesnake", snakes=2, seed=seed)
        while not game.is_over:
            game.step([game.opponent_move(0, strength="easy"), game.search_move(1, nodes=200)])
        winners.append(game.winner)
    assert winners.count(1) >= 2


def test_a_search_ends_at_its_time_limit_or_for_a_signal():
    game = Game("arena", seed=0)
    assert game.search_move(seconds=0.01) in game.safe_moves()
    with pytest.raises(ValueError, match="needs a limit"):
        game.search_move()
    if hasattr(signal, "setitimer"):
        previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        try:
            with pytest.raises(KeyboardInterrupt):
                game.search_move(seconds=600)
        finally:
            signal.signal(signal.SIGALRM, previous)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_pickle_or_a_copy_is_exact(duplicate):
    game = eat_once(Game("pocket", seed=0))
    assert duplicate(game).replay() == game.replay()
    assert eat_once(duplicate(game.clone()).clone(4)) == eat_once(game.clone(4))
    assert eat_once(duplicate(game)) == eat_once(game)


def test_a_clone_has_a_replay_only_if_asked():
    game = Game(seed=0)
    assert game.clone(1, record=True).replay().startswith(b"SNAKEREP")
    with pytest.raises(ValueError, match="record=True"):
        game.clone().replay()
    envs = SnakeVectorEnv(2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="environment's copy"):
        envs.game(0).replay()


@pytest.mark.parametrize(
    "sight",
    [
        {},
        {"observation": "window", "actions": "relative"},
        {"observation": "planes", "planes": ["food_1", "up"], "radius": 9, "dtype": np.uint8},
        {"observation": "planes"},
        {"observation": "pixels", "radius": 2},
        {"observation": "features"},
    ],
)
def test_a_game_observes_as_an_environment_does(sight):
    env = SnakeEnv(mode="poison", **sight)
    env.reset(seed=0)
    terminated = False
    while not terminated:
        observation, _, terminated, _, _ = env.step(1)
        assert observation in env.observation_space
        assert data_equivalence(env.game.observe(**sight), observation, exact=True)


def test_an_environment_goes_on_from_a_game():
    env = gymnasium.make("Snake-v0", mode="pocket", observation="window")
    env.reset(seed=0)
    env.step(1)
    saved = env.unwrapped.game

    def play_on(**arguments):
        env.reset(**arguments)
        return [env.step(env.unwrapped.expert_action("easy")) for _ in range(60)]

    future = play_on(options={"game": saved})
    assert saved.tick == 1
    assert data_equivalence(play_on(options={"game": saved}), future, exact=True)
    sampled = play_on(seed=5, options={"game": saved})
    assert not data_equivalence(sampled, future, exact=True)
    assert data_equivalence(play_on(seed=5, options={"game": saved.clone()}), sampled, exact=True)
    assert pickle.loads(pickle.dumps(env.unwrapped)).replay() == env.unwrapped.replay()

    with pytest.raises(ValueError, match=f"size is 30×20, and the environment's is {saved.width}×"):
        env.reset(options={"game": Game()})
    saved.apply("spawn", start={"body": [(0, 0)]})
    with pytest.raises(ValueError, match="number of snakes is 2, and the environment's is 1"):
        env.reset(options={"game": saved})
    with pytest.raises(TypeError, match="must be a Game"):
        env.reset(options={"game": "pocket"})


def test_a_game_with_other_rules_is_told_which_differ():
    env = SnakeEnv(width=10, height=10)
    with pytest.raises(ValueError, match="differ from the environment's in growth, goal$"):
        env.reset(options={"game": Game(rules={"width": 10, "height": 10, "goal": 5})})


def test_a_batch_samples_a_future_in_each_game():
    game = Game("pocket", seed=0)
    envs = SnakeVectorEnv(3, mode="pocket")
    envs.reset(seed=10, options={"game": game, "reset_mask": np.array([True, False, True])})
    assert [envs.game(0), envs.game(2)] == [game.clone(10), game.clone(12)]


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda game: game.step(["up", "up"]), ValueError, "its length must be 1, not 2"),
        (lambda game: game.cell(None), TypeError, "at must be a cell"),
        (lambda game: game.cell((1, 2, 3)), TypeError, "at must be a cell"),
        (lambda game: game.neighbour((1.5, 0), "up"), TypeError, "at must be a cell"),
        (lambda game: game.cell((10**12, 0)), ValueError, "at is too far"),
        (lambda game: Game.from_battlesnake(None), TypeError, "request must be"),
        (lambda game: game.search_move(0.4), ValueError, "by name: seconds="),
        (lambda game: game.search_move(nodes=0), ValueError, "nodes must be 1 or more"),
        (lambda game: Game(level=">.<\n...\n", snakes=2), ValueError, '"duel"'),
    ],
)
def test_a_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call(Game(seed=0))
