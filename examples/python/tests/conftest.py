import os
from collections.abc import Iterator

import pytest

import hasard

# No test runs for long enough to repay the optimizing compiler.
os.environ["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1"


@pytest.fixture
def engine() -> Iterator[hasard.Engine]:
    """One that a test may kill."""
    with hasard.Engine() as own:
        yield own
