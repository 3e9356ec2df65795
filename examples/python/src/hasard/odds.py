"""Exact odds, of dice and of moves."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from hasard.engine import Engine


class Dice:
    """A roll in dice notation, such as `4d6kh3`.

    Attributes:
        words: what it means, in English.
        warnings: whatever in it may not be what was meant.
    """

    def __init__(self, notation: str, *, engine: Engine | None = None) -> None:
        self._engine = engine
        self.notation = notation
        described = self._call("dice")
        self.words: str = described["words"]
        self.warnings: list[str] = described["warnings"]

    @cached_property
    def distribution(self) -> dict[int, Fraction]:
        """The chance of each possible total, from the lowest."""
        odds = self._call("distribution")
        return {int(total): Fraction(int(above, 16), int(below, 16)) for total, (above, below) in odds.items()}

    @property
    def mean(self) -> Fraction:
        """The average total."""
        return sum((total * chance for total, chance in self.distribution.items()), Fraction())

    def chance(self, test: Callable[[int], bool]) -> Fraction:
        """The chance of a total that passes a test."""
        return sum((chance for total, chance in self.distribution.items() if test(total)), Fraction())

    def roll(self, times: int = 1, *, seed: int | None = None) -> list[int]:
        """The totals of so many throws."""
        return list(self._call("roll", times=times, seed=seed))

    def _call(self, op: str, **more: Any) -> Any:
        return (self._engine or Engine.shared()).call(op, dice=self.notation, **more)

    def __repr__(self) -> str:
        return f"Dice({self.notation!r})"


@dataclass(frozen=True)
class Change:
    """One thing that a move can change: its `kind`, the `id` of the piece or track, and a figure's or tag's `key`."""

    text: str
    kind: str
    id: str
    key: str
    before: Any = field(hash=False)
    after: Any = field(hash=False)


@dataclass(frozen=True)
class Outcome:
    """One way in which a move can end."""

    text: str
    chance: Fraction
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Odds:
    """What a move can lead to, the likeliest first. They are not `exact` if they hang on a secret, or were sampled."""

    outcomes: tuple[Outcome, ...]
    changes: dict[Change, Fraction] = field(hash=False)
    exact: bool

    @classmethod
    def from_json(cls, reply: Mapping[str, Any]) -> Odds:
        """From the protocol's reply."""
        return cls(
            tuple(Outcome(it["text"], _chance(it), tuple(map(_change, it["changes"]))) for it in reply["outcomes"]),
            {_change(it): _chance(it) for it in reply["changes"]},
            reply["exact"],
        )


def _chance(given: Mapping[str, Any]) -> Fraction:
    return Fraction(int(given["numerator"]), int(given["denominator"]))


def _change(given: Mapping[str, Any]) -> Change:
    return Change(given["text"], given["kind"], given["id"], given["key"], given["from"], given["to"])
