"""Why a message did not go out."""


class Undelivered(Exception):
    """Its text is for the player and the log, so it never quotes an address or a reply."""

    def __init__(self, reason: str, *, lasting: bool = False) -> None:
        super().__init__(reason)
        self.lasting = lasting
        """Trying again will not help."""
