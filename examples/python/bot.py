#!/usr/bin/env python3
"""A bot in Python, over `hasard serve`, with the standard library alone.

Usage: bot.py [COMMAND ...]    COMMAND runs hasard; the default is the launcher beside this folder.
"""
import json
import subprocess
import sys
from pathlib import Path


def choose(status):
    """Answers each rising with the largest army, and otherwise takes the first move."""
    moves = status["moves"]
    return moves[-1] if moves[0].startswith("army ") else moves[0]


def main():
    hasard = sys.argv[1:] or [str(Path(__file__).resolve().parent.parent / "hasard")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*hasard, "serve"], **pipes) as server:

        def send(**request):
            print(json.dumps(request), file=server.stdin, flush=True)
            reply = json.loads(server.stdout.readline())
            if not reply["ok"]:
                raise RuntimeError(reply["error"]["message"])
            return reply

        status = send(op="new", game="edward-i", seed=7, bots={"opponent": "heuristic"})
        while status["turn"] == "decision":
            status = send(op="play", move=choose(status))
        print(status["summary"])


if __name__ == "__main__":
    main()
