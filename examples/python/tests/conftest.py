from collections.abc import Iterator

import pytest

import hasard

# No test runs for long enough to repay the optimizing compiler.
QUICK = ["-XX:TieredStopAtLevel=1"]
hasard.Engine._shared = hasard.Engine(java_options=QUICK)


@pytest.fixture
def engine() -> Iterator[hasard.Engine]:
    """One that a test may kill."""
    with hasard.Engine(java_options=QUICK) as own:
        yield own
