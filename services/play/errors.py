"""Why a request about a table can fail, other than by a rule. Each message is for the sender."""


class Rejected(Exception):
    rule: str | None = None


class Malformed(Rejected):
    pass


class NotIdentified(Rejected):
    pass


class NotYours(Rejected):
    pass


class LinkEnded(NotYours):
    """The token was good once."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason)
        self.rule = rule


class NotFound(Rejected):
    pass


class TooLarge(Rejected):
    pass


class TooFast(Rejected):
    def __init__(self, reason: str, seconds: int) -> None:
        wait = f"{seconds} s" if seconds < 120 else f"{-(-seconds // 60)} minutes"
        super().__init__(f"{reason} Try again in {wait}.")
        self.seconds = seconds


class Stopping(Rejected):
    def __init__(self) -> None:
        super().__init__("This gateway is stopping. Try again with the same Idempotency-Key.")


class Conflict(Rejected):
    """The request is sound, but not for the table as it stands."""


class HistoryChanged(Conflict):
    """The store has lost a commit that the client was sent, in a failover or a restore."""


class StalePrompt(Conflict):
    rule = "TBL-2.2"


class TableFull(Conflict):
    rule = "TBL-1.2"
