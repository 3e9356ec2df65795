#!/usr/bin/env python3
"""Times the vector environment against a `serve` loop, other transports and the bare engine, in turns. For Linux.

In each, the first seat plays at random against the random bot. A step is one of its decisions, with the replies.
It needs JPype and javac.
"""

import argparse
import fcntl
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
"""What takes some steps and says how many, and the id of the other process that works for it."""


def spawn(*command: object) -> subprocess.Popen[bytes]:
    return subprocess.Popen([java(), *JAVA_OPTIONS, *map(str, command)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(process: Any, request: bytes) -> bytes:
    process.stdin.write(request)
    process.stdin.flush()
    return process.stdout.readline()


def serve_loop(old_jar: Path, opponent: str) -> Runner:
    server, status = spawn("-jar", old_jar, "serve"), {"turn": "over"}

    def step() -> int:
        nonlocal status
        playing = status["turn"] == "decision"
        if playing:
            request = {"op": "play", "move": random.choice(status["moves"])}
        else:
            request = {"op": "new", "game": GAME, "seed": random.getrandbits(32), "bots": {opponent: "random"}}
        status = json.loads(ask(server, json.dumps(request).encode() + b"\n"))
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


def in_process(classpath: str) -> Runner:
    jpype.startJVM(*JAVA_OPTIONS, classpath=classpath.split(os.pathsep))
    peer, generator = jpype.JClass("Peers")(GAME, GAMES), np.random.default_rng(0)
    batch = peer.batch
    arrays = arrays_in(memoryview(peer.memory), json.loads(str(batch.plan())))

    def step() -> int:
        playing = choose(arrays, generator)
        batch.step()
        _ = {name: arrays[name].copy() for name in OBSERVED}
        return playing

    return step, None


def binary_pipe(classpath: str) -> Runner:
    peer: Any = spawn("-cp", classpath, "Peers", "pipe", GAME, GAMES)
    fcntl.fcntl(peer.stdout, fcntl.F_SETPIPE_SZ, 1 << 20)
    plan, generator = json.loads(peer.stdout.readline()), np.random.default_rng(0)
    memory = np.zeros(plan.pop("size"), np.uint8)

    def step() -> int:
        nonlocal memory
        playing = choose(arrays_in(memory, plan), generator)
        peer.stdin.write(memory[plan["actions"]["offset"] : plan["seat"]["offset"]])
        peer.stdin.flush()
        memory = np.empty_like(memory)
        if peer.stdout.readinto(memory) < len(memory):
            raise EOFError("The peer has ended.")
        return playing

    return step, peer.pid


def bare_engine(classpath: str) -> Runner:
    peer = spawn("-cp", classpath, "Peers", "engine", GAME, 64)
    return lambda: int(ask(peer, b"\n")), peer.pid


def cpu_seconds(pid: int | None) -> float:
    """Of this process and another, on all their threads."""
    ticks = sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13])) if pid else 0
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def timed(runner: Runner, seconds: float) -> tuple[float, float]:
    """Steps a second by the wall clock, and by CPU time."""
    step, pid = runner
    steps, wall, cpu = 0, time.perf_counter(), cpu_seconds(pid)
    while time.perf_counter() - wall < seconds:
        steps += step()
    return steps / (time.perf_counter() - wall), steps / (cpu_seconds(pid) - cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old_jar", type=Path, help="the hasard.jar of 0.1.0, for the serve loop")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every time, for a busy machine")
    args = parser.parse_args()
    if not args.old_jar.is_file():
        parser.error(f"there is no file {args.old_jar}")
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(["javac", "-cp", jar(), "-d", classes, Path(__file__).with_name("Peers.java")], check=True)
        classpath = f"{jar()}{os.pathsep}{classes}"
        # Each has so many CPU seconds to warm up. The serve loop takes the fewest steps, so it needs the most.
        runners = {
            "serve loop": (serve_loop(args.old_jar, hasard.Game(GAME).seats[-1]), 12),
            "VectorEnv": (vector_env(), 4),
            "JPype": (in_process(classpath), 4),
            "binary pipe": (binary_pipe(classpath), 4),
            "Env": (single_env(), 2),
            "engine alone": (bare_engine(classpath), 3),
        }
        for (step, pid), seconds in runners.values():
            until = cpu_seconds(pid) + seconds * args.scale
            while cpu_seconds(pid) < until:
                step()
        rounds = [{name: timed(it, 0.5 * args.scale) for name, (it, _) in runners.items()} for _ in range(7)]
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
