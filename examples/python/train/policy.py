#!/usr/bin/env python3
"""A policy that scores each legal move, for any game. Run as a program, it is a `cmd:` bot that needs no PyTorch.

Usage: hasard arena GAME --features --bots "mine=cmd:python3 policy.py policy.npz,random"
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hasard import Layout, Observation, Table


class Inputs(NamedTuple):
    """A batch of decisions. Each legal move has a row in `moves`, and belongs to the decision `owner` as `action`."""

    state: Any
    moves: Any
    owner: Any
    action: Any


def amounts(table: Table, rows: np.ndarray) -> np.ndarray:
    """The columns of numbers, squashed."""
    numbers = rows[..., [i for i, column in enumerate(table.columns) if column.type == "number"]]
    return np.copysign(np.log1p(np.abs(numbers)), numbers)


def one_hot(codes: np.ndarray, size: int) -> np.ndarray:
    return np.eye(size, dtype=np.float32)[codes.astype(int)]


def words(table: Table, rows: np.ndarray, *names: str) -> list[np.ndarray]:
    """Some columns of words, or all of them, with an input for each word."""
    return [
        one_hot(rows[:, i], len(column.words))
        for i, column in enumerate(table.columns)
        if column.type == "word" and (column.name in names or not names)
    ]


def inputs(layout: Layout, seen: Observation) -> Inputs:
    """Sets beside each move the rows of the pieces and places that it names."""
    owner, action = np.nonzero(seen["action_mask"])
    moves = seen["moves"][owner, action]

    def follow(table: str, references: np.ndarray) -> np.ndarray:
        """References count from 1, and 0 gives a row of zeros."""
        return seen[table][owner, references.astype(int) - 1] * (references > 0)[:, None]

    def place(references: np.ndarray) -> list[np.ndarray]:
        rows = follow("places", references)
        crowd = [layout.places.index("own-pieces"), layout.places.index("other-pieces")]
        near = rows[:, [i for i, column in enumerate(layout.places.columns) if column.type == "place"]].astype(int)
        crowds = seen["places"][:, :, crowd][owner[:, None], near - 1] * (near > 0)[..., None]
        return [amounts(layout.places, rows), np.log1p(crowds.sum(axis=1))]

    piece = follow("pieces", moves[:, layout.moves.index("piece-1")])
    target = moves[:, layout.moves.index("place-1")]
    described = [
        amounts(layout.moves, moves),
        *words(layout.moves, moves),
        amounts(layout.pieces, piece),
        *words(layout.pieces, piece, "type"),
        *place(piece[:, layout.pieces.index("place")]),
        *place(target),
        one_hot(target, layout.places.rows + 1),
    ]

    pieces = seen["pieces"]
    presence = layout.pieces.index("presence")
    in_play = pieces[:, :, presence] == layout.pieces.columns[presence].words.index("in-play")
    own = pieces[:, :, layout.pieces.index("own")]
    armies = np.stack([in_play & (own > 0), in_play & (own < 0)], axis=1).astype(np.float32) @ pieces
    state = [
        amounts(layout.game, seen["game"]),
        *words(layout.game, seen["game"], "seat", "decision"),
        amounts(layout.pieces, armies / 4).reshape(len(pieces), -1),
    ]
    return Inputs(np.concatenate(state, axis=1), np.concatenate(described, axis=1), owner, action)


def scores(weights: dict[str, Any], given: Inputs) -> Any:
    """A score for each move. The arrays may be NumPy's or PyTorch's."""
    context = (given.state @ weights["state"])[given.owner]
    hidden = (given.moves @ weights["move"] + context).clip(min=0)
    return (hidden @ weights["hidden"]).clip(min=0) @ weights["score"]


def best(layout: Layout, weights: dict[str, np.ndarray], seen: Observation) -> np.ndarray:
    """The action with the highest score, for each of a batch of observations."""
    given = inputs(layout, seen)
    table = np.full(seen["action_mask"].shape, -np.inf)
    table[given.owner, given.action] = scores(weights, given)
    return table.argmax(axis=1)


def save(path: Path, layout: Layout, weights: dict[str, np.ndarray]) -> None:
    with path.open("wb") as file:
        np.savez(file, layout=json.dumps(asdict(layout)), **weights)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with np.load(sys.argv[1]) as stored:
        weights = dict(stored)
    layout = Layout.from_json(json.loads(str(weights.pop("layout"))))
    for line in sys.stdin.buffer:
        status = json.loads(line)
        if status["turn"] != "decision":
            continue
        if "features" not in status:
            sys.exit("This bot needs the flag --features.")
        if "layout" in status and Layout.from_json(status["layout"]) != layout:
            sys.exit(f"{sys.argv[1]} was trained on another game, set-up or version.")
        seen = {name: array[None] for name, array in layout.observation(status["features"]).items()}
        print(status["moves"][best(layout, weights, seen)[0]], flush=True)


if __name__ == "__main__":
    main()
