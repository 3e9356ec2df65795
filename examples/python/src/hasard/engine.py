"""The Java process that holds the rules."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import threading
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, ClassVar, Self

import numpy as np

from hasard.errors import EngineError, IllegalMove, Refused

_NEEDS_JAVA = "Hasard needs Java 17 or later"
_MAIN = "io.github.hasard.cli.python.Bridge"
JAVA_OPTIONS = (
    "-XX:+UseParallelGC",
    "-XX:MaxNewSize=256m",
    # A process that is killed would leave this file behind.
    "-XX:-UsePerfData",
    # With less inlining the JIT is done much sooner, and on few cores it takes its time from the games.
    "-XX:MaxInlineLevel=5",
    "-XX:FreqInlineSize=100",
    "-XX:InlineSmallCode=1000",
)


def jar() -> Path:
    """The library and the `hasard` command: the wheel's own jar, or the one that HASARD_JAR names."""
    path = Path(os.environ.get("HASARD_JAR") or Path(__file__).with_name("hasard.jar"))
    if not path.is_file():
        raise EngineError(f"There is no jar at {path}: install the wheel, or set HASARD_JAR to a built hasard.jar.")
    return path


def java() -> str:
    """The `java` in JAVA_HOME, or else the one on the PATH."""
    home = os.environ.get("JAVA_HOME")
    found = (home and shutil.which("java", path=Path(home, "bin"))) or shutil.which("java")
    if not found:
        raise EngineError(f"{_NEEDS_JAVA}, and found none: install it, and put java on the PATH or set JAVA_HOME.")
    return found


class _Process:
    """A child, and the thread that talks to it, so that a caller can always stop waiting."""

    def __init__(self, command: list[str]) -> None:
        self.owner = os.getpid()
        self.complaints = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the child.
        try:
            # In a session of its own, Ctrl-C interrupts Python and leaves the matches standing.
            self.child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.complaints, start_new_session=True
            )
        except OSError as error:
            self.complaints.close()
            raise EngineError(f"{_NEEDS_JAVA}, and {command[0]} cannot be run: {error.strerror}.") from None
        self.remarks: deque[bytes] = deque(maxlen=10)
        self.requests: SimpleQueue[tuple[bytes, SimpleQueue[bytes]] | None] = SimpleQueue()
        threading.Thread(target=self._relay, name="hasard-engine", daemon=True).start()

    def last_words(self) -> str:
        with contextlib.suppress(ValueError):
            self.complaints.seek(max(0, self.complaints.seek(0, os.SEEK_END) - 2000))
            self.remarks.append(self.complaints.read())
        return b"".join(self.remarks).decode(errors="replace").strip()

    def stop(self) -> None:
        """Kills the child, unless this is a fork of the process that started it."""
        if os.getpid() == self.owner:
            self.child.kill()
            self.child.wait()
            self.requests.put(None)
            self.complaints.close()

    def _relay(self) -> None:
        for line, reply in iter(self.requests.get, None):
            reply.put(self._exchange(line))
        for pipe in filter(None, (self.child.stdin, self.child.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()

    def _exchange(self, line: bytes) -> bytes:
        """The reply, or nothing if the child has gone. The JVM prints its own warnings among the replies."""
        assert self.child.stdin
        assert self.child.stdout
        with contextlib.suppress(OSError):
            self.child.stdin.write(line)
            self.child.stdin.flush()
        for heard in self.child.stdout:
            if heard.startswith(b'{"ok"') and heard.endswith(b"\n"):
                return bytes(heard)
            self.remarks.append(heard[:200])
        return b""


class Engine:
    """A Java process, which holds any number of matches and environments and can be shared between threads.

    Whatever is given no engine uses the `shared` one. The process ends when its engine is closed or
    dropped, or when Python ends in any way.

    Args:
        classpath: jars or folders with games or house rules of your own.
        java_options: flags for the JVM, such as `-Xmx2g`, or `-XX:ActiveProcessorCount=4` to use four cores.
        timeout: the seconds after which a request is given up and the process killed; None to wait for ever.
    """

    _shared: ClassVar[Engine | None] = None
    _sharing: ClassVar[threading.Lock] = threading.Lock()

    def __init__(
        self,
        *,
        classpath: Sequence[str | os.PathLike[str]] = (),
        java_options: Sequence[str] = (),
        timeout: float | None = 300,
    ) -> None:
        paths = [Path(entry) for entry in classpath]
        if missing := [str(path) for path in paths if not path.exists()]:
            raise Refused(f"The class path names what does not exist: {', '.join(missing)}.")
        joined = os.pathsep.join(map(str, [jar(), *paths]))
        self.timeout = timeout
        self._process = _Process([java(), *JAVA_OPTIONS, *java_options, "-cp", joined, _MAIN])
        self._stop = weakref.finalize(self, self._process.stop)
        self._ending = "The engine is closed."
        self._names = itertools.count()
        self._dropped: deque[tuple[str, dict[str, str]]] = deque()
        self.call("games")

    @classmethod
    def shared(cls) -> Engine:
        """This process's usual engine, which is started afresh if it has ended."""
        with cls._sharing:
            if cls._shared is None or not cls._shared.is_running:
                cls._shared = cls()
            return cls._shared

    @property
    def pid(self) -> int:
        """The id of the Java process."""
        return self._process.child.pid

    @property
    def is_running(self) -> bool:
        """Whether it can still be used."""
        return self._process.owner == os.getpid() and self._process.child.poll() is None

    def serve(self, op: str, **request: Any) -> dict[str, Any]:
        """The reply to a request of the `hasard serve` protocol. Keys that are None are left out."""
        return self._ask("serve", {"op": op, **request})

    def call(self, op: str, **request: Any) -> Any:
        """The value of one of this package's own requests."""
        return self._ask("call", {"op": op, **request})["value"]

    def close(self) -> None:
        """Ends the process, and with it every match and environment that it holds."""
        self._stop()

    def lease(self, holder: object, kind: str) -> tuple[str, weakref.finalize[..., Any]]:
        """A name for a `match` or a `batch`, and what frees it, at the latest when its holder is dropped."""
        name = f"python-{next(self._names)}"
        closing = ("serve" if kind == "match" else "call", {"op": "close", kind: name})
        # A finalizer can run in the middle of any request, so it only leaves word for the next.
        return name, weakref.finalize(holder, self._dropped.append, closing)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __deepcopy__(self, _: object) -> Self:
        """Gymnasium copies an environment's arguments."""
        return self

    def _ask(self, door: str, request: dict[str, Any]) -> dict[str, Any]:
        if self._process.owner != os.getpid():
            raise EngineError("This engine belongs to the parent process. Make matches and environments after a fork.")
        if not self._stop.alive:
            raise EngineError(self._ending)
        with contextlib.suppress(IndexError):
            while True:
                self._send(*self._dropped.popleft())
        try:
            line = self._send(door, request).get(timeout=self.timeout)
        except Empty:
            raise self._end(f"Java gave no answer in {self.timeout} seconds, so it was stopped.") from None
        if not line:
            raise self._end(self._death() if self._stop.alive else self._ending)
        reply: dict[str, Any] = json.loads(line)
        if not reply["ok"]:
            raise _error(request["op"], **reply["error"])
        return reply

    def _send(self, door: str, request: Mapping[str, Any]) -> SimpleQueue[bytes]:
        given = {key: value for key, value in request.items() if value is not None}
        reply: SimpleQueue[bytes] = SimpleQueue()
        self._process.requests.put((f"{door} {json.dumps(given, default=_plain)}\n".encode(), reply))
        return reply

    def _death(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.child.wait(2)
        said = self._process.last_words()
        if "UnsupportedClassVersionError" in said:
            return f"{_NEEDS_JAVA}, and {java()} is older."
        code = self._process.child.returncode
        how = f"was killed by signal {-code}" if code and code < 0 else f"ended with exit code {code}"
        return f"The Java process {how}, and its matches are lost." + (f" It said: {said}" if said else "")

    def _end(self, why: str) -> EngineError:
        self._ending = why
        self.close()
        return EngineError(why)


def _error(op: str, code: str, message: str) -> Exception:
    if code == "fault":
        return EngineError(f"The library met a fault: {message}")
    return (IllegalMove if op in ("play", "step", "odds") and code != "bad-request" else Refused)(message, code)


def _plain(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} cannot be sent as JSON.")
