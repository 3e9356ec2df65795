#!/usr/bin/env python3
"""Times the vector environment against a `serve` loop, other transports and the bare engine, in turns. For Linux.

In each, the first seat plays at random against the random bot. A step is one of its decisions, with the replies.
The other transports and the bare engine share the JVM in this process, so that it is warmed up only once.
It needs JPype and javac.
"""

import argparse
import contextlib
import fcntl
import itertools
import json
import math
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jpype
import numpy as np

import hasard
from hasard.engine import JAVA_OPTIONS, jar, java

GAME, GAMES = "joan-of-arc/meung", 256
START = -2
OBSERVED = ("game", "pieces", "places", "moves", "action_mask")

Runner = tuple[Callable[[], int], int | None]
"""What takes some steps and says how many, and the id of any other process that works for it."""


def serve_loop(old_jar: Path, opponent: str) -> Runner:
    command, pipe = [java(), "-XX:+UseParallelGC", "-jar", old_jar, "serve"], subprocess.PIPE
    # In a session of its own, as an engine is, since Linux shares a busy machine out by sessions.
    server: Any = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
    status = {"turn": "over"}

    def step() -> int:
        nonlocal status
        playing = status["turn"] == "decision"
        if playing:
            request = {"op": "play", "move": random.choice(status["moves"])}
        else:
            request = {"op": "new", "game": GAME, "seed": random.getrandbits(32), "bots": {opponent: "random"}}
        server.stdin.write(json.dumps(request).encode() + b"\n")
        server.stdin.flush()
        status = json.loads(server.stdout.readline())
        return playing

    return step, server.pid


def vector_env() -> Runner:
    env, over = hasard.VectorEnv(GAME, GAMES, opponents="random"), np.zeros(GAMES, bool)
    env.reset(seed=0)

    def step() -> int:
        nonlocal over
        playing = GAMES - int(over.sum())
        over = env.step(env.action_space.sample())[2]
        return playing

    return step, env.game.engine.pid


def single_env() -> Runner:
    env = hasard.Env(GAME, opponents="random")
    env.reset(seed=0)

    def step() -> int:
        if env.step(env.action_space.sample())[2]:
            env.reset()
        return 1

    return step, env.game.engine.pid


def arrays_in(memory: Any, plan: dict[str, Any]) -> dict[str, np.ndarray]:
    return {
        name: np.frombuffer(memory, it["dtype"], math.prod(it["shape"]), it["offset"]).reshape(it["shape"])
        for name, it in plan.items()
    }


def choose(arrays: dict[str, np.ndarray], generator: np.random.Generator) -> int:
    """Writes an action for each game, and says how many are moves."""
    legal = np.count_nonzero(arrays["action_mask"], axis=1)
    arrays["actions"][:] = np.where(legal > 0, generator.integers(np.maximum(1, legal)), START)
    arrays["seeds"][:] = generator.integers(2**62, size=GAMES)
    return int(np.count_nonzero(legal))


def in_process(peer: Any) -> Runner:
    batch, generator = peer.batch, np.random.default_rng(0)
    arrays = arrays_in(memoryview(peer.memory), json.loads(str(batch.plan())))

    def step() -> int:
        playing = choose(arrays, generator)
        batch.step()
        _ = {name: arrays[name].copy() for name in OBSERVED}
        return playing

    return step, None


def binary_pipe(peer: Any) -> Runner:
    (theirs_in, requests), (replies, theirs_out) = os.pipe(), os.pipe()
    fcntl.fcntl(replies, fcntl.F_SETPIPE_SZ, 1 << 20)
    peer.servePipes(f"/dev/fd/{theirs_in}", f"/dev/fd/{theirs_out}")
    plan, generator = json.loads(str(peer.batch.plan())), np.random.default_rng(0)
    memory, reader = np.zeros(peer.memory.capacity(), np.uint8), os.fdopen(replies, "rb")

    def step() -> int:
        nonlocal memory
        playing = choose(arrays_in(memory, plan), generator)
        os.write(requests, memory[plan["actions"]["offset"] : plan["seat"]["offset"]])
        memory = np.empty_like(memory)
        reader.readinto(memory)
        return playing

    return step, None


def bare_engine(peer: Any) -> Runner:
    seeds = itertools.count(0, 32)
    return lambda: int(peer.play(next(seeds), 32)), None


def cpu_seconds(pid: int | None) -> float:
    """Of the threads of this process and another, leaving out the JIT's."""
    total = 0
    for thread in (it for each in filter(None, (os.getpid(), pid)) for it in Path(f"/proc/{each}/task").iterdir()):
        with contextlib.suppress(OSError):
            if "Compiler" not in (thread / "comm").read_text():
                total += int((thread / "schedstat").read_text().split()[0])
    return total / 1e9


def timed(runner: Runner, seconds: float) -> tuple[float, float]:
    """Steps a second by the wall clock, and by CPU time."""
    step, pid = runner
    steps, cpu, began = 0, cpu_seconds(pid), time.perf_counter()
    while (wall := time.perf_counter() - began) < seconds:
        steps += step()
    return steps / wall, steps / (cpu_seconds(pid) - cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old_jar", type=Path, help="the hasard.jar of 0.1.0, for the serve loop")
    parser.add_argument("--warm-up", type=float, default=28, help="in seconds")
    parser.add_argument("--window", type=float, default=0.4, help="the seconds of each timing")
    args = parser.parse_args()
    if not args.old_jar.is_file():
        parser.error(f"there is no file {args.old_jar}")
    with tempfile.TemporaryDirectory() as classes:
        source = Path(__file__).with_name("Peers.java")
        subprocess.run(["javac", "-proc:none", "-cp", jar(), "-d", classes, source], check=True)
        jpype.startJVM(*JAVA_OPTIONS, classpath=[jar(), classes])
        peers = jpype.JClass("Peers")
    peer = peers(GAME, GAMES)
    runners = {
        "serve loop": serve_loop(args.old_jar, hasard.Game(GAME).seats[-1]),
        "VectorEnv": vector_env(),
        "JPype": in_process(peer),
        "binary pipe": binary_pipe(peers(GAME, GAMES)),
        "Env": single_env(),
        "engine alone": bare_engine(peer),
    }
    # Each JVM compiles while the others are stepped. The serve loop takes the fewest steps, so it has the most time.
    shares = {"serve loop": 8, "VectorEnv": 3, "JPype": 1, "binary pipe": 1, "Env": 1, "engine alone": 1}
    for _ in range(10):
        for name, share in shares.items():
            timed(runners[name], args.warm_up / 10 * share / sum(shares.values()))
    rounds = [{name: timed(runner, args.window) for name, runner in runners.items()} for _ in range(7)]
    print(f"Medians of {len(rounds)} rounds. Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    print(f"{'':14}" + "".join(f"{title:>14}{'times serve (range)':>26}" for title in ("steps/second", "steps/CPU s")))
    for name in runners:
        line = f"{name:14}"
        for clock in (0, 1):
            ratios = [each[name][clock] / each["serve loop"][clock] for each in rounds]
            spread = f"{statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
            line += f"{statistics.median(each[name][clock] for each in rounds):14,.0f}{spread:>26}"
        print(line)


if __name__ == "__main__":
    main()
