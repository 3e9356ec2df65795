"""What a match waits for, and what has happened in it. Ids of pieces and places are those of the scene."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class _Described:
    text: str
    kind: str
    pieces: tuple[str, ...]
    places: tuple[str, ...]
    details: dict[str, Any] = field(hash=False)

    @classmethod
    def from_json(cls, text: str, given: Mapping[str, Any], **more: Any) -> Self:
        return cls(text, given["kind"], tuple(given["pieces"]), tuple(given["places"]), given["details"], **more)

    def __str__(self) -> str:
        return self.text


class Move(_Described):
    """A legal move: the `text` to play, a stable `kind`, the `pieces` and `places` that it concerns, and `details`."""


class Event(_Described):
    """Something that happened, described as a move is. Its `text` is a sentence."""


@dataclass(frozen=True)
class Decision(_Described):
    """What a seat must choose. If it is `open_ended`, the moves are a menu, and `accepts` has the forms of the rest."""

    seat: str
    moves: tuple[Move, ...]
    open_ended: bool
    accepts: list[dict[str, Any]] = field(hash=False)


@dataclass(frozen=True)
class Roll:
    """Real dice that must be thrown: `what` they decide, the `dice`, and a throw for each result, 500 at most."""

    what: str
    dice: str
    throws: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    """How a game ended. `winners` and `scores` are by side."""

    ending: str
    winners: tuple[str, ...]
    scores: dict[str, int] = field(hash=False)
    summary: str

    def __str__(self) -> str:
        return self.summary


def read_turn(status: Mapping[str, Any]) -> Decision | Roll | Result:
    """A status of the protocol, as an object."""
    if status["turn"] == "over":
        return Result(status["ending"], tuple(status["winners"]), status["scores"], status["summary"])
    if status["turn"] == "chance":
        return Roll(status["what"], status["dice"], tuple(status["moves"]))
    return Decision.from_json(
        status["prompt"],
        status,
        seat=status["seat"],
        moves=tuple(map(Move.from_json, status["moves"], status["choices"])),
        open_ended=status["openEnded"],
        accepts=status.get("accepts", []),
    )
