"""Why a backup or a restore was not done."""


class BackupError(Exception):
    """Its message is for the operator."""
