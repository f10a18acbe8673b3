"""The one failure that the store shows to the rest of the service."""


class StoreAway(Exception):
    """Redis cannot be reached, or takes no writes. A write under way may or may not have landed."""
