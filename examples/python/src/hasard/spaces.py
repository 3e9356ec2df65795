"""Gymnasium's spaces for a layout."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hasard.features import Layout, Table

_ANY_AMOUNT = 2.0**63


def observations(layout: Layout, actions: int) -> spaces.Dict:
    """The space of one game's observations."""
    most = {"number": _ANY_AMOUNT, "piece": layout.pieces.rows, "place": layout.places.rows}

    def box(table: Table, *rows: int) -> spaces.Box:
        low = [-_ANY_AMOUNT if column.type == "number" else 0 for column in table.columns]
        high = [most.get(column.type, len(column.words) - 1) for column in table.columns]
        return spaces.Box(np.tile(np.float32(low), (*rows, 1)), np.tile(np.float32(high), (*rows, 1)))  # type: ignore[arg-type]

    return spaces.Dict(
        game=box(layout.game),
        pieces=box(layout.pieces, layout.pieces.rows),
        places=box(layout.places, layout.places.rows),
        moves=box(layout.moves, actions),
        action_mask=spaces.MultiBinary(actions),
    )


class Drawn(np.int64):
    """An action that was drawn at random. Played at a decision with fewer moves, it wraps round to a legal one.

    Gymnasium's own checker draws an action before a reset and plays it afterwards.
    """


class LegalActions(spaces.Discrete[np.int64]):
    """Actions whose `sample()` draws only from those that are legal now, which are always the first so many."""

    legal = 1

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None:
            return Drawn(self.np_random.integers(max(1, self.legal)))
        return super().sample(mask, probability)


class BatchOfLegalActions(spaces.MultiDiscrete):
    """The same, for each game of a batch."""

    legal: NDArray[np.intp] | int = 1

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.integer[Any]]:
        if mask is None and probability is None:
            return self.np_random.integers(np.maximum(1, self.legal), size=self.shape)
        return super().sample(mask, probability)
