#!/usr/bin/env python3
"""A bot in Python, over `hasard serve`, with the standard library alone.

Usage: bot.py [COMMAND ...]    COMMAND runs hasard; the default is the launcher beside this folder.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def choose(status: dict[str, Any]) -> str:
    """Answers each rising with the largest army, and otherwise takes the first move."""
    moves: list[str] = status["moves"]
    return moves[-1] if moves[0].startswith("army ") else moves[0]


def main() -> None:
    hasard = sys.argv[1:] or [str(Path(__file__).resolve().parent.parent / "hasard")]
    pipe = subprocess.PIPE
    with subprocess.Popen([*hasard, "serve"], stdin=pipe, stdout=pipe, encoding="utf-8") as server:

        def send(**request: object) -> Any:
            assert server.stdout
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
