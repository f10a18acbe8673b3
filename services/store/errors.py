"""The one failure that the store shows to the rest of the service."""


class StoreAway(Exception):
    """Redis cannot be reached, or takes no writes. A write under way may or may not have landed."""


class Stalled(StoreAway):
    """Redis, or a replica that a write must reach, is not answering."""


class Loading(StoreAway):
    """Redis has started, and is still reading its files."""
