"""Hasard's games from Python: a plain client, and Gymnasium environments. The rules run in a Java process."""

import gymnasium

from hasard.engine import Engine
from hasard.env import Env
from hasard.errors import EngineError, HasardError, IllegalMove, Refused
from hasard.features import Column, Layout, Observation, Table
from hasard.game import Game, games
from hasard.match import Match, View
from hasard.odds import Change, Dice, Odds, Outcome
from hasard.status import Decision, Event, Move, Result, Roll
from hasard.turns import TurnEnv
from hasard.vector import VectorEnv

__all__ = [
    "Change",
    "Column",
    "Decision",
    "Dice",
    "Engine",
    "EngineError",
    "Env",
    "Event",
    "Game",
    "HasardError",
    "IllegalMove",
    "Layout",
    "Match",
    "Move",
    "Observation",
    "Odds",
    "Outcome",
    "Refused",
    "Result",
    "Roll",
    "Table",
    "TurnEnv",
    "VectorEnv",
    "View",
    "games",
]

gymnasium.register("Hasard-v0", entry_point="hasard:Env", vector_entry_point="hasard:VectorEnv")
