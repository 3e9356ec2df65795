"""Whatever goes wrong with Java, Python hears of it in a sentence, and nothing is left running."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from gymnasium.error import ResetNeeded

import hasard

DUEL = "un-pour-tous/duel"


def ends(pid: int) -> bool:
    """Whether a process is gone, or only waits to be reaped, within a while."""
    for _ in range(600):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
        if not state or state.startswith("Z"):
            return True
        time.sleep(0.05)
    return False


def freeze(pid: int) -> None:
    os.kill(pid, signal.SIGSTOP)
    os.waitpid(pid, os.WUNTRACED)


def test_without_java_it_says_so(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(hasard.EngineError, match="needs Java 17 or later, and found none"):
        hasard.Engine()


def test_with_an_old_java_it_says_so(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    java = tmp_path / "bin" / "java"
    java.parent.mkdir()
    java.write_text("#!/bin/sh\necho java.lang.UnsupportedClassVersionError >&2\nexit 1\n")
    java.chmod(0o755)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(hasard.EngineError, match=r"needs Java 17 or later, and .* is older"):
        hasard.Engine()


def test_a_jvm_that_cannot_start_is_quoted() -> None:
    with pytest.raises(hasard.EngineError, match=r"(?s)exit code 1.*Unrecognized option: -Xnonsense"):
        hasard.Engine(java_options=["-Xnonsense"])


def test_a_jvm_that_dies_in_a_request_raises_then_and_afterwards(engine: hasard.Engine) -> None:
    match = hasard.Match(hasard.Game(DUEL, engine=engine), seed=1)
    threading.Timer(0.2, os.kill, (engine.pid, signal.SIGKILL)).start()
    for _ in range(2):
        with pytest.raises(hasard.EngineError, match="killed by signal 9"):
            match.hint("search:600000ms")


def test_a_jvm_that_stops_answering_is_killed(engine: hasard.Engine) -> None:
    engine.timeout = 0.2
    freeze(engine.pid)
    with pytest.raises(hasard.EngineError, match=r"no answer in 0\.2 seconds"):
        hasard.games(engine)
    assert ends(engine.pid)


def test_after_ctrl_c_replies_still_match_their_requests(engine: hasard.Engine) -> None:
    env = hasard.Env(hasard.Game(DUEL, engine=engine))
    env.reset(seed=1)
    moves = env.moves()
    freeze(engine.pid)
    threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        env.step(0)
    signal.signal(signal.SIGINT, usual)
    os.kill(engine.pid, signal.SIGCONT)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    assert env.moves() == moves


@pytest.mark.parametrize(
    "ending",
    [
        "env = hasard.Env('edward-i/event')",
        "threading.Timer(0.3, os._exit, [0]).start(); match.hint('search:600000ms')",
    ],
)
def test_no_process_or_file_outlives_python(ending: str, tmp_path: Path) -> None:
    program = (
        f"import hasard, os, threading; match = hasard.Match('{DUEL}', seed=1);"
        f"print(hasard.Engine.shared().pid, flush=True); {ending}"
    )
    command = [sys.executable, "-W", "error", "-c", program]
    ran = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert (ran.returncode, ran.stderr) == (0, "")
    assert ends(int(ran.stdout))
    assert not list(tmp_path.iterdir())


def test_an_engine_that_is_dropped_ends() -> None:
    pid = hasard.Engine().pid
    assert ends(pid)


def test_threads_get_their_own_replies() -> None:
    with ThreadPoolExecutor(4) as pool:
        largest = pool.map(lambda sides: max(hasard.Dice(f"d{sides}").distribution), range(2, 60))
        assert list(largest) == list(range(2, 60))
