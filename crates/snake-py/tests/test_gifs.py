import signal
import struct
import subprocess
import sys

import pytest
from snake_engine import Game, save_gif


def replay_of(ticks):
    game = Game("zen", seed=0)
    for _ in range(ticks):
        game.step()
    return game.replay()


def test_a_gif_has_the_size_and_the_turns_that_were_asked_for(tmp_path):
    save_gif(replay_of(6), tmp_path / "all.gif", cell=4)
    save_gif(replay_of(6), tmp_path / "part.gif", cell=4, turns=range(2))
    save_gif(replay_of(2), tmp_path / "short.gif", cell=4)
    save_gif(replay_of(2), tmp_path / "large.gif", cell=8)
    whole, part, short, large = (
        (tmp_path / f"{name}.gif").read_bytes() for name in ["all", "part", "short", "large"]
    )
    assert whole.startswith(b"GIF89a")
    assert part == short != whole
    assert 4 * 20 <= struct.unpack_from("<H", short, 6)[0] < 8 * 20 <= struct.unpack_from("<H", large, 6)[0]


@pytest.mark.parametrize(
    "fault", [{"turns": range(5, 9)}, {"turns": range(0, 2, 2)}, {"cell": 0}, {"cell": 999}]
)
def test_a_refused_gif_leaves_the_earlier_file(tmp_path, fault):
    (tmp_path / "game.gif").write_text("earlier")
    with pytest.raises(ValueError, match="turn|cell"):
        save_gif(replay_of(2), tmp_path / "game.gif", **fault)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_a_signal_ends_a_long_gif(tmp_path):
    replay = replay_of(7000)
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            save_gif(replay, tmp_path / "game.gif", cell=8)
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert not list(tmp_path.iterdir())


def test_the_command_line_saves_a_gif_or_says_why_not(tmp_path):
    (tmp_path / "game.replay").write_bytes(replay_of(1))
    command = [sys.executable, "-m", "snake_engine", "export", "--cell", "4"]
    subprocess.run([*command, "game.replay", "game.gif"], cwd=tmp_path, check=True)
    assert (tmp_path / "game.gif").read_bytes().startswith(b"GIF89a")
    failed = subprocess.run([*command, "game.gif", "other.gif"], cwd=tmp_path, capture_output=True, text=True)
    assert failed.returncode == 1
    assert failed.stderr.startswith("error: ")
    slip = subprocess.run([*command, "game.replay", "game.replay"], cwd=tmp_path, capture_output=True)
    assert b"must end in .gif" in slip.stderr
    assert (tmp_path / "game.replay").read_bytes() == replay_of(1)


@pytest.mark.parametrize("wrong", [999, None, Game(seed=0)])
def test_a_replay_is_bytes_or_a_path(wrong, tmp_path):
    with pytest.raises(TypeError, match=r"replay must be .* game\.replay\(\)"):
        save_gif(wrong, tmp_path / "game.gif")


def test_a_replay_with_no_turns_has_no_gif(tmp_path):
    with pytest.raises(ValueError, match="^the replay has no turns"):
        save_gif(replay_of(0), tmp_path / "game.gif")


def test_a_name_for_another_format_is_refused(tmp_path):
    with pytest.raises(ValueError, match="game.mp4: only a GIF"):
        save_gif(replay_of(1), tmp_path / "game.mp4", cell=4)
    save_gif(replay_of(1), tmp_path / "game.GIF", cell=4)
    assert [path.name for path in tmp_path.iterdir()] == ["game.GIF"]


def test_a_missing_folder_is_reported_with_the_path_that_was_given(tmp_path):
    path = tmp_path / "missing" / "game.gif"
    with pytest.raises(FileNotFoundError) as refusal:
        save_gif(replay_of(1), path, cell=4)
    assert refusal.value.filename == str(path)
