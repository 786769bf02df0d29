"""Ctrl-C during compiled code that would run for a very long time."""

import os
import signal
import threading
from concurrent.futures import CancelledError

import pytest

from pnp_engine.compiled.stopping import Stoppable, Workers, stoppably, uninterrupted
from pnp_engine.games.registry import GAMES
from tests.engine.interrupting import PATIENCE, needs_signals, running, wait_until, work_done

SLOW = 'extends = "linko"\nplayers = [10]\ndeck.values = 30\ndeck.copies = 33\nsetup.hand = 80\n'
# Each program says "ready" once its engine is loaded, so that all work after that is play.
READY = """
import sys, threading
import pnp

variant = pnp.load_variant(sys.argv[1])
engine, players = variant.game.engine(), variant.players[-1]
print("ready", flush=True)
"""
IN_A_PROGRAM = """
try:
    {call}
except KeyboardInterrupt:
    print("threads:", threading.active_count())
print("then:", pnp.simulate(variant, games=2)["games"])
"""
AS_A_COMMAND = """
from pnp.cli import main

main(["simulate", sys.argv[1], "--bots", "planner", "--games", "10000", "--record", "games.jsonl"])
"""


@pytest.fixture
def interrupted(folder):
    def run(code, variant):
        (folder / "slow.toml").write_text(SLOW)
        with running(["-c", READY + code, variant]) as process:
            assert process.stdout.readline() == "ready\n"
            before = work_done(process.pid)
            wait_until(lambda: process.poll() is not None or work_done(process.pid) > before + 0.6)
            process.send_signal(signal.SIGINT)
            shown, said = process.communicate(timeout=PATIENCE)
        assert [path.name for path in folder.iterdir()] == ["slow.toml"]
        return process.returncode, shown, said

    return run


@needs_signals
def test_a_command_stops_in_the_middle_of_a_game(interrupted):
    status, shown, said = interrupted(AS_A_COMMAND, "slow.toml")
    assert (status, shown) == (130, "")
    assert "Stopped." in said and "Traceback" not in said


@pytest.mark.slow
@needs_signals
@pytest.mark.parametrize(
    ("variant", "call"),
    [
        ("slow.toml", "pnp.simulate(variant, bots='planner', games=8, jobs=2)"),
        ("slow.toml", "engine.deal(variant.rules, players, 1, 0).finish(['planner'] * players)"),
        ("linko", "engine.play(variant.rules.replace({'match.games': 100}), ['expert'] * players, 1, 0, 10**5, False)"),
        ("cool-runnings", "engine.play(variant.rules, ['planner'] * players, 1, 0, 10**6, False)"),
    ],
)
def test_a_program_gets_the_interrupt_with_no_thread_left_and_can_go_on(interrupted, variant, call):
    assert interrupted(IN_A_PROGRAM.format(call=call), variant) == (0, "threads: 1\nthen: 2\n", "")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_only_a_planner_is_worth_a_thread(game, monkeypatch):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: (started.append(thread), start(thread)))
    table = game.engine().deal(game.standard, 2, 1, 0)
    table.clone().finish(["expert", "casual"])
    table.suggest("expert")
    assert not started
    assert table.suggest("planner") in table.legal()
    assert len(started) == 1


def test_what_a_stopped_kernel_returns_is_never_a_result():
    record, begun = Stoppable.blank(), threading.Event()

    def kernel():
        begun.set()
        wait_until(lambda: record.stop)
        return "half done"

    with Workers(1) as workers:
        future = workers.submit(lambda: stoppably(record, kernel))
        assert begun.wait(PATIENCE)
    assert isinstance(future.exception(), CancelledError)
    assert not stoppably(record, lambda: record.stop)


@needs_signals
def test_a_ctrl_c_that_was_put_off_is_not_lost():
    usual, steps = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with pytest.raises(KeyboardInterrupt), uninterrupted():
            os.kill(os.getpid(), signal.SIGINT)
            steps.append("went on")
        assert steps and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, usual)
