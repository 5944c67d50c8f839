"""The library's exceptions, under their C++ names."""


class InvalidArgument(ValueError):
    """A negative heap, text that is no number, a rule that makes no sense."""


class LimitExceeded(RuntimeError):
    """A sound question past a stated limit."""


class SearchLimitExceeded(LimitExceeded):
    """The one limit that can be raised, with `Game(search_limit=...)`."""


class Cancelled(RuntimeError):
    """The `progress` callback returned False. The game stays usable."""
