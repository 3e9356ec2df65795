"""Some matches of one game, stepped together. Requests go down a pipe, and the arrays lie in shared memory."""

from __future__ import annotations

import math
import mmap
import operator
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from hasard.errors import IllegalMove, Refused
from hasard.features import Layout, Observation
from hasard.game import Game
from hasard.match import Match

Policy: TypeAlias = Callable[[Observation], SupportsIndex]
"""Gives a legal action for one game's observation."""

Opponents: TypeAlias = str | Policy | Mapping[str, str | Policy] | None
"""A built-in bot's name or a policy, for every other seat or by seat or side. The rest have the game's usual bot."""

ALL = "all"
RENDER_MODES = ["ansi", "svg"]

_STAY = -1
_START = -2
_OBSERVED = ("action_mask", "game", "moves", "pieces", "places")
_MOST_EMPTY_GAMES = 500


class Batch:
    """What every kind of environment stands on. After each call, each game is over or waits for the learner."""

    def __init__(
        self, game: Game | str, size: int, seat: str | None, opponents: Opponents, max_moves: int | None, evaluate: bool
    ) -> None:
        self.game = game = Game.of(game)
        self.learners = game.seats if seat == ALL else game.seats_of(seat or game.seats[0])
        others = _seated(game, self.learners, opponents)
        self._policies = {game.seats.index(name): it for name, it in others.items() if callable(it)}
        self._reported = ("seat", "more_moves", "outcome", *(["evaluation"] if evaluate else []))
        self._engine = game.engine
        self._name, self._release = self._engine.lease(self, "batch")
        with tempfile.NamedTemporaryFile(prefix="hasard-") as file:
            opened = self._call(
                "batch",
                **game.setup,
                file=file.name,
                num_envs=size,
                max_moves=max_moves,
                bots={name: it for name, it in others.items() if not callable(it)},
                learner=self.learners[0] if others else None,
                evaluate=evaluate,
            )
            memory = mmap.mmap(file.fileno(), 0)
        self._arrays: dict[str, NDArray[Any]] = {
            name: np.frombuffer(memory, it["dtype"], math.prod(it["shape"]), it["offset"]).reshape(it["shape"])
            for name, it in opened["arrays"].items()
        }
        self.layout = Layout.from_json(opened["layout"])
        self.size, self.max_moves = self._arrays["action_mask"].shape
        self._streams = [np.random.default_rng() for _ in range(self.size)]
        self._is_ready = False

    def __getitem__(self, name: str) -> NDArray[Any]:
        """One of the shared arrays, which the next call overwrites."""
        return self._arrays[name]

    def reset(self, seeds: list[int | None]) -> None:
        """Starts every game. A seed is that of its first match, and of the stream that seeds the later ones."""
        with self._changing():
            for index, seed in enumerate(seeds):
                if seed is not None:
                    self._streams[index] = np.random.default_rng(seed)
                self["seeds"][index] = self._next_seed(index) if seed is None else seed % 2**63
            self._send(_START)
            self._settle(np.ones(self.size, bool))

    def step(self, actions: NDArray[Any]) -> None:
        """Takes an action in each game. One that is over ignores its action, and starts again."""
        self.require_ready()
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            wanted = "a whole number" if self.size == 1 else f"{self.size} whole numbers, one for each game"
            raise IllegalMove(f"The action must be {wanted}, not {np.array2string(actions, threshold=8)}.")
        over = self["over"].copy()
        for index in np.flatnonzero(~over & ((actions < 0) | (actions >= self.legal()))):
            raise self._illegal(int(actions[index]), int(index))
        with self._changing():
            self._reseed(over)
            self._send(np.where(over, _START, actions.astype(np.int32)))
            self._settle(over)

    def play(self, text: str) -> None:
        """Plays a move in the first game, by its text."""
        self.require_ready()
        self._is_ready = False
        try:
            self._call("play", text=text)
        except Refused:
            self._is_ready = True
            raise
        with self._changing():
            self._settle(np.zeros(self.size, bool))

    def require_ready(self) -> None:
        self._require_open()
        if not self._is_ready:
            raise ResetNeeded("Call reset first: no game has begun, or the last call was cut short.")

    def legal(self) -> NDArray[np.intp]:
        """How many actions each game allows."""
        return np.asarray(np.count_nonzero(self["action_mask"], axis=1))

    def observations(self, copy: bool = True) -> Observation:
        return {name: self[name].copy() if copy else self[name] for name in _OBSERVED}

    def observation(self, index: int) -> Observation:
        return {name: self[name][index].copy() for name in _OBSERVED}

    def seen_by(self, seat: str) -> Observation:
        """The first game as any seat sees it."""
        self.require_ready()
        shown = self.game.seats[self["seat"][0]]
        if seat == shown:
            return self.observation(0)
        try:
            self._call("look", text=seat)
            return self.observation(0)
        finally:
            self._call("look", text=shown)

    def report(self) -> dict[str, NDArray[Any]]:
        """What goes into `info`."""
        return {name: self[name].copy() for name in self._reported}

    def render(self, mode: str | None, index: int) -> str | None:
        return mode and str(self.ask("svg" if mode == "svg" else "board", index=index))

    def match(self, index: int) -> Match:
        return Match.load(self.ask("record", index=index), engine=self._engine)

    def ask(self, op: str, **request: Any) -> Any:
        """Reads something of a game that has begun."""
        self.require_ready()
        return self._call(op, **request)

    def close(self) -> None:
        self._release()

    def _settle(self, started: NDArray[np.bool_]) -> None:
        """Lets the policies reply. A new game that ends before the learner has a decision gives way to another."""
        for _ in range(_MOST_EMPTY_GAMES):
            self._let_policies_play()
            started = started & self["over"]
            if not started.any():
                return
            self._reseed(started)
            self._send(np.where(started, _START, _STAY))
        who = " or ".join(self.learners)
        raise Refused(f"In {_MOST_EMPTY_GAMES} games of {self.game.id}, {who} never had a decision to make.")

    def _let_policies_play(self) -> None:
        while self._policies and (due := np.isin(self["seat"], list(self._policies)) & ~self["over"]).any():
            actions, legal = np.full(self.size, _STAY), self.legal()
            for index in map(int, np.flatnonzero(due)):
                action = operator.index(self._policies[self["seat"][index]](self.observation(index)))
                if not 0 <= action < legal[index]:
                    raise self._illegal(action, index)
                actions[index] = action
            self._send(actions)

    def _illegal(self, action: int, index: int) -> IllegalMove:
        where = f" in game {index}" if self.size > 1 else ""
        return IllegalMove(
            f"Action {action} is not legal for {self.game.seats[self['seat'][index]]}{where}: "
            f"the mask allows 0 to {self.legal()[index] - 1}.",
            "illegal-move",
        )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Whatever cuts a change short, such as Ctrl-C or a policy that fails, leaves the batch in need of a reset."""
        self._is_ready = False
        yield
        self._is_ready = True

    def _reseed(self, which: NDArray[np.bool_]) -> None:
        for index in np.flatnonzero(which):
            self["seeds"][index] = self._next_seed(int(index))

    def _next_seed(self, index: int) -> int:
        return int(self._streams[index].integers(2**63))

    def _send(self, actions: NDArray[Any] | int) -> None:
        self["actions"][:] = actions
        self._call("step")

    def _call(self, op: str, **request: Any) -> Any:
        self._require_open()
        return self._engine.call(op, batch=self._name, **request)

    def _require_open(self) -> None:
        if not self._release.alive:
            raise Refused("The environment is closed.", "no-game")


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise Refused(f"The render mode is {' or '.join(RENDER_MODES)}, not {mode!r}.")
    return mode


def _seated(game: Game, learners: list[str], opponents: Opponents) -> dict[str, str | Policy]:
    """Who plays each seat that is not the learner's. A seat's own name wins over its side's."""
    others = [seat for seat in game.seats if seat not in learners]
    if not isinstance(opponents, Mapping):
        if opponents is not None and not others:
            raise Refused("The learner has every seat, so there is none for an opponent.")
        return dict.fromkeys(others, game.usual_bot if opponents is None else opponents)
    for name in opponents:
        if set(game.seats_of(name)) <= set(learners):
            raise Refused(f"{name} is the learner's, so it cannot be given to an opponent.")
    return {seat: opponents.get(seat, opponents.get(game.sides[seat], game.usual_bot)) for seat in others}
