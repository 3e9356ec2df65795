"""What can go wrong."""


class HasardError(Exception):
    """The base of this package's exceptions."""


class EngineError(HasardError, RuntimeError):
    """Java is missing, or its process has died, has stopped answering or has met a fault."""


class Refused(HasardError, ValueError):
    """A request that could not be carried out, and changed nothing. `code` is a stable word for the cause."""

    def __init__(self, message: str, code: str = "bad-request") -> None:
        super().__init__(message)
        self.code = code


class IllegalMove(Refused):
    """A move or an action that the rules do not allow now."""
