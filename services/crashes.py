"""What may be told of an exception: its type and place. Its message may quote a hand."""

import traceback
from pathlib import Path


def places_of(error: BaseException) -> list[str]:
    """The calls that led to it, outermost first."""
    return [
        f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
    ]
