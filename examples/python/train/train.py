#!/usr/bin/env python3
"""Trains the policy of policy.py to play every side of a game, by PPO, on one PyTorch thread."""

import argparse
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

import hasard
import policy

GAMES = 128  # at once, for each side
HORIZON = 24  # steps between updates
TRIALS = 200  # games for each final score
WIDTH = 64
DISCOUNT, TRACE, CLIP, ENTROPY, RATE = 0.99, 0.9, 0.2, 0.01, 1e-3


class Step(NamedTuple):
    given: policy.Inputs
    live: torch.Tensor  # false for a game that had ended, and only starts again
    action: torch.Tensor
    log_chance: torch.Tensor
    value: torch.Tensor


class Model(torch.nn.Module):
    def __init__(self, example: policy.Inputs, actions: int) -> None:
        super().__init__()
        state, move = example.state.shape[1], example.moves.shape[1]
        self.actions = actions
        self.weights = torch.nn.ParameterDict(
            {
                "state": torch.randn(state, WIDTH) * 0.03,
                "move": torch.randn(move, WIDTH) * 0.15,
                "hidden": torch.randn(WIDTH, WIDTH) * (2 / WIDTH) ** 0.5,
                "score": torch.randn(WIDTH) * 0.01,
            }
        )
        self.critic = torch.nn.Sequential(torch.nn.Linear(state, WIDTH), torch.nn.ReLU(), torch.nn.Linear(WIDTH, 1))

    def forward(self, given: policy.Inputs) -> tuple[torch.distributions.Categorical, torch.Tensor]:
        logits = torch.full((len(given.state), self.actions), -1e9)
        logits[given.owner, given.action] = policy.scores(self.weights, given)
        return torch.distributions.Categorical(logits=logits, validate_args=False), self.critic(given.state)[:, 0]


class Side:
    """The games in which the learner has one side."""

    def __init__(self, game: hasard.Game, side: str, opponent: str, seed: int) -> None:
        self.env = hasard.VectorEnv(game, GAMES, side, opponent, evaluate=True, copy=False)
        self.seat = game.seats.index(game.seats_of(side)[0])
        self.seen, self.info = self.env.reset(seed=seed)
        self.scores: list[float] = []

    def inputs(self) -> policy.Inputs:
        return policy.Inputs(*map(torch.from_numpy, policy.inputs(self.env.layout, self.seen)))

    @torch.no_grad()
    def play(self, model: Model) -> list[tuple[Step, torch.Tensor]]:
        """Some steps, each with its advantage. The reward is the change in the game's own estimate of who will win."""
        steps, rewards, ends = [], [], []
        for _ in range(HORIZON):
            given, before = self.inputs(), self.info["evaluation"][:, self.seat]
            choice, value = model(given)
            action = choice.sample()
            live = torch.from_numpy(self.seen["action_mask"][:, 0] > 0)
            steps.append(Step(given, live, action, choice.log_prob(action), value))
            self.seen, won, over, _, self.info = self.env.step(action.numpy())
            rewards.append(torch.from_numpy(self.info["evaluation"][:, self.seat] - before))
            ends.append(torch.from_numpy(over))
            self.scores.extend((won[over] + 1) / 2)
        learned, advantage, later = [], torch.zeros(GAMES), model(self.inputs())[1]
        for step, reward, end in zip(steps[::-1], rewards[::-1], ends[::-1], strict=True):
            advantage = reward - step.value + DISCOUNT * ~end * (later + TRACE * advantage)
            later = step.value
            learned.append((step, advantage))
        return learned


def improve(model: Model, optimizer: torch.optim.Optimizer, played: list[tuple[Step, torch.Tensor]]) -> None:
    spread = torch.cat([advantage[step.live] for step, advantage in played]).std() + 1e-8
    for pair in torch.randperm(len(played)).split(2):
        optimizer.zero_grad()
        for step, advantage in (played[i] for i in pair):
            choice, value = model(step.given)
            ratio, gain = (choice.log_prob(step.action) - step.log_chance).exp(), advantage / spread
            clipped = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
            loss = (value - step.value - advantage) ** 2 - clipped - ENTROPY * choice.entropy()
            (loss * step.live).mean().backward()
        optimizer.step()


def score(game: hasard.Game, side: str, opponent: str, weights: dict[str, np.ndarray]) -> float:
    """Of the policy's best moves, over games that it was not trained on. A draw counts a half."""
    env = hasard.VectorEnv(game, TRIALS, side, opponent, copy=False)
    seen, _ = env.reset(seed=2**40)
    total, ended = 0.0, np.zeros(TRIALS, bool)
    while not ended.all():
        seen, won, over, _, _ = env.step(policy.best(env.layout, weights, seen))
        total += ((won + 1) / 2)[over & ~ended].sum()
        ended |= over
    return total / TRIALS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file for the weights, such as policy.npz")
    parser.add_argument("--game", default="joan-of-arc/meung")
    parser.add_argument("--opponent", default="random", help="a built-in bot")
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES * HORIZON} steps for each side")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.out.exists() or not args.out.parent.is_dir():
        parser.error(f"{args.out} must be a new file in a folder that exists")

    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    began = time.monotonic()
    game = hasard.Game(args.game)
    names = list(dict.fromkeys(game.sides.values()))
    sides = [Side(game, name, args.opponent, (args.seed * len(names) + i) * GAMES) for i, name in enumerate(names)]
    model = Model(sides[0].inputs(), int(sides[0].env.single_action_space.n))
    optimizer = torch.optim.Adam(model.parameters(), RATE, fused=True)
    print("steps", "seconds", "games", *names, sep="\t")
    for done in range(1, args.rounds + 1):
        optimizer.param_groups[0]["lr"] = RATE * (1 - (done - 1) / args.rounds)
        improve(model, optimizer, [step for side in sides for step in side.play(model)])
        if done % 10 == 0:
            shares = [f"{np.mean(side.scores):.0%}" if side.scores else "-" for side in sides]
            steps, games = done * GAMES * HORIZON * len(sides), sum(len(side.scores) for side in sides)
            print(steps, round(time.monotonic() - began), games, *shares, sep="\t", flush=True)
            for side in sides:
                side.scores.clear()
    weights = {name: it.detach().numpy() for name, it in model.weights.items()}
    policy.save(args.out, sides[0].env.layout, weights)
    for opponent in ("random", game.usual_bot):
        print(f"Against {opponent}:", *(f"{name} {score(game, name, opponent, weights):.1%}" for name in names))


if __name__ == "__main__":
    try:
        main()
    except hasard.HasardError as error:
        sys.exit(str(error))
