"""Structured logs: one JSON line an event, on standard error, and never a secret.

Lines name requests, tables and seqs. They never hold a command, an event, a refusal's rule, a
header or a query, and of an exception only its type and place: its message may quote a hand.
"""

import logging
import sys

import msgspec
import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from services.crashes import places_of


def configure_logging(level: str = "info") -> None:
    threshold = logging.getLevelNamesMapping()[level.upper()]
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="at"),
        _exception_without_values,
    ]
    structlog.configure(
        processors=[*shared, _render],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler(sys.stderr)
    strip = structlog.stdlib.ProcessorFormatter.remove_processors_meta
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[structlog.stdlib.add_logger_name, _message_without_values, *shared],
            processors=[strip, _render],
        )
    )
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)


def _message_without_values(_: WrappedLogger, __: str, line: EventDict) -> EventDict:
    """A library's arguments may be a token, and asyncio's later lines quote the exception."""
    line["event"] = str(line["_record"].msg).partition("\n")[0]
    return line


def _exception_without_values(_: WrappedLogger, __: str, line: EventDict) -> EventDict:
    info = line.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if isinstance(info, tuple) else info
    if isinstance(error, BaseException):
        line["error"] = type(error).__name__
        line["where"] = places_of(error)
    return line


def _render(_: WrappedLogger, __: str, line: EventDict) -> str:
    return msgspec.json.encode(line, enc_hook=str).decode()
