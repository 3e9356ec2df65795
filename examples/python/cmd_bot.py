#!/usr/bin/env python3
"""A `cmd:` bot: it reads one status a line, and answers each decision with a move's text.

Usage: hasard arena edward-i --bots "cmd:python3 cmd_bot.py,random"
"""

import json
import sys
from typing import Any


def choose(status: dict[str, Any]) -> str:
    """Answers each rising with the largest army, and otherwise takes the first move."""
    moves: list[str] = status["moves"]
    if status["kind"] == "army":
        points = [choice["details"]["points"] for choice in status["choices"]]
        return moves[points.index(max(points))]
    return moves[0]


def main() -> None:
    for line in sys.stdin.buffer:
        status = json.loads(line)
        if status["turn"] == "decision":
            # Without the flush the answer would wait in a buffer, and the bot would lose on time.
            print(choose(status), flush=True)


if __name__ == "__main__":
    main()
