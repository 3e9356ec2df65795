"""One game as a Gymnasium environment."""

from __future__ import annotations

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from hasard import spaces
from hasard.batch import RENDER_MODES, Batch, Opponents, checked_render_mode
from hasard.features import Observation
from hasard.game import Game
from hasard.match import Match


class Env(gymnasium.Env[Observation, Any]):
    """One seat against opponents. Action `i` plays row `i` of the observation's `moves`.

    The reward is 1 for a win and -1 for a loss, at the end, and otherwise 0.

    Args:
        game: a `Game`, or its id.
        seat: the learner's seat, or its side for all of that side's seats, or `all`. By default the first seat.
        opponents: a built-in bot's name or a function from an observation to an action; or a mapping of
            those by seat or side. By default the game's heuristic.
        max_moves: the number of actions. When a decision has more moves, the last action shows the next of them.
        evaluate: whether `info["evaluation"]` gives the game's estimate of how each seat stands, from 0 to 1.
            It is made from the whole state, secrets included, so use it for rewards and not as an input.
        render_mode: `ansi` for a text board, or `svg`.

    Attributes:
        layout: the names of the observation's columns.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - as Gymnasium declares it.
    action_space: spaces.LegalActions

    def __init__(
        self,
        game: Game | str,
        seat: str | None = None,
        opponents: Opponents = None,
        *,
        max_moves: int | None = None,
        evaluate: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = batch = Batch(game, 1, seat, opponents, max_moves, evaluate)
        self.game = batch.game
        self.layout = batch.layout
        self.observation_space = spaces.observations(batch.layout, batch.max_moves)
        self.action_space = spaces.LegalActions(batch.max_moves)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. A seed repeats it, and the games after it. Options belong to the `Game`, and are ignored."""
        super().reset(seed=seed)
        self._batch.reset([seed])
        return self._seen()

    def step(self, action: SupportsIndex | str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action, or plays a move by its text, and lets the opponents reply.

        Raises:
            IllegalMove: if the mask or the rules forbid it. The game is as it was.
        """
        batch = self._batch
        batch.require_ready()
        if batch["over"][0]:
            raise ResetNeeded("The game is over: call reset.")
        mover = int(batch["seat"][0])
        if isinstance(action, str):
            batch.play(action)
        else:
            batch.step(np.array([action % self.action_space.legal if isinstance(action, spaces.Drawn) else action]))
        observation, info = self._seen()
        return observation, float(info["outcome"][mover]), bool(batch["over"][0]), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that masking learners look for."""
        return np.arange(int(self.action_space.n)) < self.action_space.legal

    def moves(self) -> list[str]:
        """The text of each legal action."""
        return list(self._batch.ask("texts"))

    def match(self) -> Match:
        """A copy of the game so far, with no bots: to save, to draw, or to ask for odds. It holds every secret."""
        return self._batch.match(0)

    def render(self) -> Any:
        """The view behind the last observation, as the render mode asks."""
        return self._batch.render(self.render_mode, 0)

    def close(self) -> None:
        """Frees the game."""
        self._batch.close()

    def _seen(self) -> tuple[Observation, dict[str, Any]]:
        self.action_space.legal = int(self._batch.legal()[0])
        return self._batch.observation(0), {name: each[0] for name, each in self._batch.report().items()}
