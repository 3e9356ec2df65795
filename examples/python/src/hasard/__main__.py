"""The `hasard` command, from the wheel's jar."""

import os
import subprocess
import sys

from hasard.engine import jar, java
from hasard.errors import EngineError


def main() -> None:
    try:
        command = [java(), "-XX:+UseParallelGC", "-jar", str(jar()), *sys.argv[1:]]
    except EngineError as error:
        sys.exit(str(error))
    if os.name == "posix":
        os.execv(command[0], command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
