"""The plain client: one game being played, and what a seat sees of it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self, TypedDict, Unpack

from hasard.engine import Engine
from hasard.errors import Refused
from hasard.features import Layout, Observation
from hasard.game import Game
from hasard.odds import Odds
from hasard.status import Decision, Event, Move, Result, Roll, read_turn


class Terms(TypedDict, total=False):
    """How a match is played."""

    seed: int | None
    """Repeats the dice and the bots. By default they cannot be guessed."""
    bots: Mapping[str, str]
    """The built-in bot of each seat or side that has one. They move as soon as it is their turn."""
    dice: Literal["seeded", "manual"]
    """With `manual`, the match stops at each roll, to be told what real dice show."""
    undo: Literal["fair", "free"]
    """`fair` bars an undo once a die has fallen, a secret has shown or another seat has moved."""


class Match:
    """A game being played. It is the referee's, and holds every secret: give a player only its own `view`.

    Attributes:
        turn: what it waits for.
    """

    turn: Decision | Roll | Result

    def __init__(self, game: Game | str, **terms: Unpack[Terms]) -> None:
        game = Game.of(game)
        self._hold(game.engine)
        self._change("new", **game.setup, **terms)

    @classmethod
    def load(cls, record: Mapping[str, Any], *, engine: Engine | None = None, **terms: Unpack[Terms]) -> Self:
        """Resumes a match from what `save` gave, or from a saved game's parsed JSON."""
        match = cls.__new__(cls)
        match._hold(engine or Engine.shared())
        match._change("load", record=record, **terms)
        return match

    @property
    def decision(self) -> Decision | None:
        """The decision at hand."""
        return self.turn if isinstance(self.turn, Decision) else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The listed moves of the decision at hand, if there is one."""
        return self.turn.moves if isinstance(self.turn, Decision) else ()

    @property
    def result(self) -> Result | None:
        """How it ended, if it has."""
        return self.turn if isinstance(self.turn, Result) else None

    @cached_property
    def layout(self) -> Layout:
        """The columns of its views' features."""
        return Layout.from_json(self._ask("layout")["layout"])

    def play(self, move: Move | str, *, seat: str | None = None) -> None:
        """Plays a move, or the faces of real dice. With a seat, only if it is that seat's turn.

        Raises:
            IllegalMove: with the rule that it breaks. The match is as it was.
        """
        self._change("play", move=str(move), seat=seat)

    def undo(self, seat: str) -> None:
        """Takes back a seat's last move, if the terms allow."""
        self._change("undo", seat=seat)

    def resign(self, seat: str) -> None:
        """Ends the match, as a loss for the seat's side."""
        self._change("resign", seat=seat)

    def agree_draw(self) -> None:
        """Ends the match with no winner."""
        self._change("draw")

    def view(self, seat: str | None = None) -> View:
        """What a seat, or the `spectator`, knows now. By default the seat is the one that must decide."""
        seat = self._or_deciding(seat)
        if isinstance(self.turn, Roll):
            return View(seat, self)._read_whole()
        # A fork has the same view, unless it must throw dice first, and keeps it however this match goes on.
        return View(seat, self._fork(seat, {"seed": 0}, want=[])[0])

    def log(self, seat: str | None = None) -> list[Event]:
        """All that a seat has seen happen."""
        events = self._ask("log", seat=self._or_deciding(seat))["events"]
        return [Event.from_json(event["text"], event) for event in events]

    def hint(self, bot: str | None = None) -> str:
        """The text of the move that a built-in bot would play: by default, the game's heuristic."""
        return str(self._ask("hint", bot=bot)["move"])

    def odds(self, move: Move | str) -> Odds:
        """What a move may change, from the deciding seat's view."""
        return Odds.from_json(self._ask("odds", move=str(move)))

    def fork(self, seat: str | None = None, **terms: Unpack[Terms]) -> Match:
        """A new match to look ahead in, with what the seat cannot know drawn at random."""
        fork, status = self._fork(self._or_deciding(seat), terms, want=["moves", "choices"])
        fork.turn = read_turn(status)
        return fork

    def save(self, *, with_dice: bool = False, compact: bool = False) -> dict[str, Any]:
        """The record, ready for `json.dump`. It holds every secret, and `with_dice` the rolls to come too."""
        return dict(self._ask("save", withDice=with_dice, compact=compact)["record"])

    def close(self) -> None:
        """Frees the match, as dropping it does."""
        self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError("A match lives in Java, so it cannot be copied or pickled: use fork, or save and load.")

    def __repr__(self) -> str:
        waits = f"{self.turn.seat}: {self.turn}" if isinstance(self.turn, Decision) else self.turn
        return f"<Match, {waits}>"

    def _hold(self, engine: Engine) -> None:
        self._engine = engine
        self._name, self._release = engine.lease(self, "match")

    def _fork(self, seat: str, terms: Terms, want: list[str]) -> tuple[Match, dict[str, Any]]:
        fork = Match.__new__(Match)
        fork._hold(self._engine)
        return fork, self._ask("fork", **{"as": fork._name}, seat=seat, want=want, **terms)

    def _or_deciding(self, seat: str | None) -> str:
        if seat is not None:
            return seat
        if not isinstance(self.turn, Decision):
            raise Refused("No seat is to decide now, so name one.")
        return self.turn.seat

    def _change(self, op: str, **request: Any) -> None:
        self.turn = read_turn(self._ask(op, want=["moves", "choices"], **request))

    def _ask(self, op: str, **request: Any) -> dict[str, Any]:
        if not self._release.alive:
            raise Refused("The match is closed.", "no-game")
        return self._engine.serve(op, match=self._name, **request)


class View:
    """All that one seat knew at one moment. It prints as a text board, and shows as a picture in a notebook."""

    def __init__(self, seat: str, source: Match) -> None:
        self.seat = seat
        self._source = source

    @cached_property
    def data(self) -> dict[str, Any]:
        """The game's own JSON of it."""
        return dict(self._ask("view")["view"])

    @cached_property
    def scene(self) -> dict[str, Any]:
        """Its places, pieces, tracks and cards, in the form that every game shares."""
        return dict(self._ask("scene")["scene"])

    @cached_property
    def features(self) -> Observation:
        """It and the seat's moves as arrays, whose columns the match's `layout` names."""
        return self._source.layout.observation(self._ask("features")["features"])

    @property
    def svg(self) -> str:
        """Its picture."""
        return str(self._picture["svg"])

    @cached_property
    def _picture(self) -> dict[str, Any]:
        return self._ask("picture")

    def _read_whole(self) -> Self:
        _ = self.data, self.scene, self.features, self._picture
        return self

    def _ask(self, op: str) -> dict[str, Any]:
        return self._source._ask(op, seat=self.seat)

    def _repr_svg_(self) -> str:
        return self.svg

    def __str__(self) -> str:
        return str(self._picture["board"])

    def __repr__(self) -> str:
        return f"<View of {self.seat}>"
