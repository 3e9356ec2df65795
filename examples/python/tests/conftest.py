import os
from collections.abc import Iterator

import pytest
from gymnasium.utils import seeding

import hasard

# No test runs for long enough to repay the optimizing compiler.
os.environ["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1"


@pytest.fixture(autouse=True)
def seeded_spaces(monkeypatch: pytest.MonkeyPatch) -> None:
    """A space that was given no seed samples the same actions on every run."""
    generator = seeding.np_random
    monkeypatch.setattr(seeding, "np_random", lambda seed=None: generator(seed or 0))


@pytest.fixture
def engine() -> Iterator[hasard.Engine]:
    """One that a test may kill."""
    with hasard.Engine() as own:
        yield own
