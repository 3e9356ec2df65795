"""A game's rules, set up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from hasard.engine import Engine
from hasard.errors import Refused


def games(engine: Engine | None = None) -> list[str]:
    """The id of every game."""
    return list((engine or Engine.shared()).call("games"))


class Game:
    """A game with its options, house rules and data. Wherever one is wanted, a bare id will do for the usual set-up.

    Args:
        id: one of `games()`.
        options: such as `{"players": 4}`.
        rules: the ids of house rules.
        data: figures to override, in the form that `hasard data` prints.
        engine: where it is played; by default in the shared one.

    Attributes:
        sides: the side of each seat, by the seat's name. Seats of one side win or lose together.
        options_help: a line on each option that the game takes.
        usual_bot: `heuristic`, or `search` if the game has none.
    """

    def __init__(
        self,
        id: str,
        *,
        options: Mapping[str, Any] | None = None,
        rules: Sequence[str] = (),
        data: Mapping[str, Any] | None = None,
        engine: Engine | None = None,
    ) -> None:
        self._engine = engine
        self.setup: dict[str, Any] = {"game": id, "options": options, "rules": rules, "data": data}
        described = self.engine.call("game", **self.setup)
        self.id: str = described["id"]
        self.title: str = described["title"]
        self.sides: dict[str, str] = described["seats"]
        self.seats: list[str] = list(self.sides)
        self.options_help: dict[str, str] = described["options"]
        self.usual_bot: str = described["bot"]

    @classmethod
    def of(cls, game: Game | str) -> Game:
        """A game as it is, or the usual set-up of an id."""
        return game if isinstance(game, Game) else cls(game)

    @property
    def engine(self) -> Engine:
        """Where its matches are played."""
        return self._engine or Engine.shared()

    def seats_of(self, name: str) -> list[str]:
        """The seat of that name, or else every seat of that side."""
        found = [name] if name in self.sides else [seat for seat, side in self.sides.items() if side == name]
        if not found:
            known = ", ".join(dict.fromkeys([*self.sides, *self.sides.values()]))
            raise Refused(f"{self.id} has no seat or side called {name!r}. It has: {known}.")
        return found

    def __repr__(self) -> str:
        return f"Game({self.id!r})"
