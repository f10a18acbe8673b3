"""What stops Meadhall from starting on this machine."""


class CannotStart(Exception):
    """The message is one plain sentence for the operator."""
