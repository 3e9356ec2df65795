"""The names of the numbers in an observation."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Observation: TypeAlias = dict[str, NDArray[Any]]
"""The arrays `game`, `pieces`, `places`, `moves` and `action_mask`."""


@dataclass(frozen=True)
class Column:
    """A column holds an amount, an index into its `words`, or a row of the pieces or places from 1. 0 is nothing."""

    name: str
    type: Literal["number", "word", "piece", "place"]
    words: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    """The shape of one array, and its columns."""

    rows: int
    columns: tuple[Column, ...]

    @property
    def names(self) -> list[str]:
        """The columns' names, in order."""
        return [column.name for column in self.columns]

    def index(self, name: str) -> int:
        """Where the column of that name is."""
        if name not in self.names:
            raise KeyError(f"There is no column {name!r}. The nearest: {difflib.get_close_matches(name, self.names)}.")
        return self.names.index(name)

    def read(self, row: NDArray[np.float32]) -> dict[str, float | str]:
        """What one row says, by name, leaving out the zeros."""
        return {
            column.name: column.words[int(value)] if column.type == "word" else float(value)
            for column, value in zip(self.columns, row, strict=True)
            if value
        }

    def _padded(self, given: list[list[float]], rows: int) -> NDArray[np.float32]:
        array = np.zeros((rows, len(self.columns)), np.float32)
        if given:
            array[: len(given)] = given
        return array


@dataclass(frozen=True)
class Layout:
    """The tables of an observation. It is fixed for one set-up in one version, so store it with a trained model."""

    game: Table
    pieces: Table
    places: Table
    moves: Table

    @classmethod
    def from_json(cls, layout: Mapping[str, Any]) -> Layout:
        """From the protocol's `layout`, or from `dataclasses.asdict` of one."""

        def table(given: Mapping[str, Any]) -> Table:
            columns = (Column(each["name"], each["type"], tuple(each["words"])) for each in given["columns"])
            return Table(given["rows"], tuple(columns))

        return cls(**{name: table(given) for name, given in layout.items()})

    def observation(self, features: Mapping[str, list[list[float]]]) -> Observation:
        """The protocol's `features` as an environment gives them, but with as many rows as the moves need."""
        listed = len(features["moves"])
        rows = max(listed, self.moves.rows)
        return {
            "game": self.game._padded(features["game"], 1)[0],
            "pieces": self.pieces._padded(features["pieces"], self.pieces.rows),
            "places": self.places._padded(features["places"], self.places.rows),
            "moves": self.moves._padded(features["moves"], rows),
            "action_mask": (np.arange(rows) < listed).astype(np.int8),
        }
