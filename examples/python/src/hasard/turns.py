"""One game in which Python plays every seat."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Self, SupportsIndex

from gymnasium import Space
from gymnasium.error import ResetNeeded

from hasard.batch import ALL
from hasard.env import Env
from hasard.errors import IllegalMove
from hasard.features import Observation
from hasard.game import Game
from hasard.match import Match


class TurnEnv:
    """Seats take turns, through the calls of PettingZoo's `AECEnv`. An agent is a seat's name.

    When the game ends, each agent is selected once more to see its reward, and steps with None.
    The arguments are those of `Env`.
    """

    def __init__(
        self, game: Game | str, *, max_moves: int | None = None, evaluate: bool = False, render_mode: str | None = None
    ) -> None:
        self._env = Env(game, ALL, max_moves=max_moves, evaluate=evaluate, render_mode=render_mode)
        self.game = self._env.game
        self.layout = self._env.layout
        self.render_mode = render_mode
        self.metadata = {**Env.metadata, "name": self.game.id, "is_parallelizable": False}
        self.possible_agents = list(self.game.seats)
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self.rewards: dict[str, float] = {}
        self.terminations: dict[str, bool] = {}
        self.truncations: dict[str, bool] = {}
        self.infos: dict[str, dict[str, Any]] = {}

    def observation_space(self, agent: str) -> Space[Observation]:
        """It is the same for every agent."""
        return self._env.observation_space

    def action_space(self, agent: str) -> Space[Any]:
        """It is the same for every agent, and `sample()` draws from the selected agent's legal actions."""
        return self._env.action_space

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. A seed repeats it, and the games after it."""
        _, info = self._env.reset(seed=seed, options=options)
        self.agents = list(self.possible_agents)
        self._note(False, info)

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """The selected agent, until none is left."""
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        """What an agent knows. Only the one that must decide has moves."""
        return self._env._batch.seen_by(agent)

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """The selected agent's observation, reward, termination, truncation and info."""
        agent = self._selected()
        seen = self.observe(agent) if observe else None
        return seen, self.rewards[agent], self.terminations[agent], False, self.infos[agent]

    def step(self, action: SupportsIndex | str | None) -> None:
        """Acts for the selected agent, and selects the next."""
        agent = self._selected()
        if self.terminations[agent] != (action is None):
            raise IllegalMove(f"{agent} must step with None when the game is over, and only then.")
        if action is not None:
            _, _, over, _, info = self._env.step(action)
            self._note(over, info)
            return
        self.agents.remove(agent)
        for table in (self.rewards, self.terminations, self.truncations, self.infos):
            del table[agent]
        self.agent_selection = self.agents[0] if self.agents else agent

    def moves(self) -> list[str]:
        """The text of each legal action."""
        return self._env.moves()

    def match(self) -> Match:
        """A copy of the game so far. It holds every secret."""
        return self._env.match()

    def render(self) -> Any:
        """The deciding agent's view, as the render mode asks."""
        return self._env.render()

    def close(self) -> None:
        """Frees the game."""
        self._env.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _selected(self) -> str:
        if not self.agents:
            raise ResetNeeded("No game is being played: call reset.")
        return self.agent_selection

    def _note(self, over: bool, info: dict[str, Any]) -> None:
        self.agent_selection = self.agents[info["seat"]]
        self.rewards = dict(zip(self.agents, map(float, info["outcome"]), strict=True))
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: dict(info) if agent == self.agent_selection else {} for agent in self.agents}
