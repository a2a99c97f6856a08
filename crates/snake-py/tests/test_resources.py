"""Short memory, threads that cannot start, shared environments and Ctrl-C."""

import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest
from gymnasium.error import ResetNeeded
from snake_engine import SnakeVectorEnv

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space, as `ulimit -v`")

PRELUDE = """
import pickle, resource
from snake_engine import SnakeEnv, SnakeVectorEnv

def leave_free(mebibytes):
    with open("/proc/self/statm") as sizes:
        used = int(sizes.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (mebibytes << 20), resource.RLIM_INFINITY))

def outcome(work, mebibytes):
    leave_free(mebibytes)
    try:
        work()
        return "done"
    except MemoryError:
        return "refused"
    finally:
        leave_free(1 << 20)
"""


def run(program, **variables):
    """What a program prints. It runs in an interpreter of its own, which must not abort."""
    command = [sys.executable, "-c", PRELUDE + program]
    return subprocess.check_output(command, text=True, env=os.environ | variables).split()


@on_linux
@pytest.mark.parametrize(
    "work",
    [
        "SnakeVectorEnv(2**20, mode='pocket')",
        "SnakeVectorEnv(30, width=4096, height=4096)",
        "[SnakeEnv(width=4096, height=4096) for _ in range(30)]",
    ],
)
def test_a_batch_too_large_for_memory_raises_memory_error(work):
    assert run(f"print(outcome(lambda: {work}, 200))") == ["refused"]


@on_linux
@pytest.mark.parametrize(
    "setup, work",
    [
        ("", "SnakeVectorEnv(20_000, mode='pocket', observation='window')"),
        ("envs = SnakeVectorEnv(30_000, width=2, height=2); envs.reset()", "envs.step([1] * 30_000)"),
        ("envs = SnakeVectorEnv(8_000, mode='pocket')", "pickle.dumps(envs)"),
        ("data = pickle.dumps(SnakeVectorEnv(8_000, observation='window', radius=1))", "pickle.loads(data)"),
        ("env = SnakeEnv(width=1500, height=1500, render_mode='rgb_array')", "env.render()"),
    ],
)
def test_with_any_memory_left_a_call_works_or_raises_memory_error(setup, work):
    program = f"""
{setup}
for mebibytes in [*range(1, 32, 3), 300]:
    print(outcome(lambda: {work}, mebibytes))
"""
    outcomes = run(program)
    assert outcomes[0] == "refused"
    assert outcomes[-1] == "done"


def test_the_limit_counts_the_planes():
    # Boards and bytes alone would allow 894,784 games of 30×20.
    with pytest.raises(ValueError, match="num_envs: .* at most 111848 games .* with planes"):
        SnakeVectorEnv(200_000, observation="planes")


ON_MANY_THREADS = """
one = SnakeVectorEnv(1024, mode="pocket")
many = SnakeVectorEnv(1024, mode="pocket", threads=256)
one.reset(seed=0)
many.reset(seed=0)
leave_free({})
for _ in range(12):
    print((one.step([0] * 1024)[0] == many.step([0] * 1024)[0]).all())
"""


@on_linux
@pytest.mark.parametrize("mebibytes", [30, 150, 400])
def test_with_little_address_space_a_step_uses_fewer_threads(mebibytes):
    assert run(ON_MANY_THREADS.format(mebibytes)) == ["True"] * 12


@on_linux
def test_a_thread_that_the_system_refuses_is_done_without():
    no_room_for_a_stack = str(1 << 40)
    assert run(ON_MANY_THREADS.format(4000), RUST_MIN_STACK=no_room_for_a_stack) == ["True"] * 12


@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_ends_a_long_step_and_other_threads_are_told_that_it_runs(threads):
    envs = SnakeVectorEnv(2000, mode="swarm", strength="hard", render_mode="ansi", threads=threads)
    first, _ = envs.reset(seed=0)
    actions = [1] * envs.num_envs
    refusals = []

    def note_refusal(call):
        try:
            call()
        except RuntimeError as error:
            refusals.append(str(error))

    def interrupt_once_it_steps():
        while not refusals:
            note_refusal(envs.render)
        note_refusal(lambda: envs.step(actions))
        note_refusal(envs.reset)
        note_refusal(lambda: pickle.dumps(envs))
        signal.raise_signal(signal.SIGINT)

    # A shell starts a job in the background with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    other = threading.Thread(target=interrupt_once_it_steps)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        envs.step(actions)
    other.join()
    signal.signal(signal.SIGINT, handler)

    assert len(refusals) == 4
    assert all("another thread is using this environment" in refusal for refusal in refusals)
    copied = pickle.loads(pickle.dumps(envs))
    for each in (envs, copied):
        with pytest.raises(ResetNeeded, match="interrupted"):
            each.step(actions)
    again, _ = envs.reset(seed=0)
    assert (again == first).all()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_after_any_handlers_exception_only_a_reset_of_every_game_makes_it_usable():
    def give_up(*_):
        raise ValueError("out of time")

    envs = SnakeVectorEnv(2000, mode="swarm", strength="hard")
    envs.reset(seed=0)
    actions = [1] * envs.num_envs
    handler = signal.signal(signal.SIGVTALRM, give_up)
    with pytest.raises(ValueError, match="out of time"):
        # It counts this process's own time, so the step has begun by then however busy the machine is.
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
        envs.step(actions)
    signal.signal(signal.SIGVTALRM, handler)

    envs.reset(options={"reset_mask": [True] + [False] * 1999})
    with pytest.raises(ResetNeeded, match="interrupted"):
        envs.step(actions)
    envs.reset()
    # A wrong action is looked at only once a step is allowed.
    with pytest.raises(ValueError, match="an action must be from 0 to 3"):
        envs.step([9] * envs.num_envs)
