"""Many games as one Gymnasium vector environment."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import vector
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hasard import spaces
from hasard.batch import RENDER_MODES, Batch, Opponents, checked_render_mode
from hasard.errors import Refused
from hasard.features import Observation
from hasard.game import Game
from hasard.match import Match


class VectorEnv(vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """`num_envs` games, which all step in one call, on every core. Each is played as `Env` would play it.

    A game that has ended starts again at the next step, which ignores its action. With `seat="all"`, each
    observation is for the seat in `info["seat"]`, and a reward is for the seat that has just moved.

    Args:
        copy: if false, observations are the shared arrays themselves, which the next call overwrites.

    The other arguments are those of `Env`.
    """

    metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP, "render_modes": RENDER_MODES}  # noqa: RUF012
    action_space: spaces.BatchOfLegalActions

    def __init__(
        self,
        game: Game | str,
        num_envs: int,
        seat: str | None = None,
        opponents: Opponents = None,
        *,
        max_moves: int | None = None,
        evaluate: bool = False,
        render_mode: str | None = None,
        copy: bool = True,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = batch = Batch(game, num_envs, seat, opponents, max_moves, evaluate)
        self._copy = copy
        self.game = batch.game
        self.layout = batch.layout
        self.num_envs = batch.size
        self.single_observation_space = spaces.observations(batch.layout, batch.max_moves)
        self.single_action_space = spaces.LegalActions(batch.max_moves)
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.action_space = spaces.BatchOfLegalActions(np.full(batch.size, batch.max_moves))

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every game: game `i` with the seed `seed + i`, or with the `i`th of a list."""
        if options and "reset_mask" in options:
            raise Refused("Games start again by themselves, so a reset takes no reset_mask.")
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise Refused(f"Give one seed, or one for each of the {self.num_envs} games, not {len(seed)}.")
            self._batch.reset(list(seed))
        elif seed is None:
            self._batch.reset([None] * self.num_envs)
        else:
            first = operator.index(seed)
            super().reset(seed=first)
            self._batch.reset(list(range(first, first + self.num_envs)))
        return self._seen()

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action in each game, and lets the opponents reply.

        Raises:
            IllegalMove: if a mask forbids one. No game has changed.
        """
        movers = self._batch["seat"].copy()
        self._batch.step(np.asarray(actions))
        observations, info = self._seen()
        rewards = info["outcome"][np.arange(self.num_envs), movers]
        return observations, rewards, self._batch["over"].copy(), np.zeros(self.num_envs, bool), info

    def moves(self, index: int) -> list[str]:
        """The text of each legal action in one game."""
        return list(self._batch.ask("texts", index=index))

    def match(self, index: int) -> Match:
        """A copy of one game so far, with no bots. It holds every secret."""
        return self._batch.match(index)

    def render(self) -> Any:
        """The view behind each game's last observation, as the render mode asks."""
        return self.render_mode and tuple(self._batch.render(self.render_mode, i) for i in range(self.num_envs))

    def close_extras(self, **_: Any) -> None:
        self._batch.close()

    def _seen(self) -> tuple[Observation, dict[str, Any]]:
        self.action_space.legal = self._batch.legal()
        info = self._batch.report()
        # Gymnasium pairs each key with a mask of the games that have it.
        given = {f"_{name}": np.ones(self.num_envs, bool) for name in info}
        return self._batch.observations(self._copy), info | given
