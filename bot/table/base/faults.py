"""Logging a fault without the secrets that its text may hold."""

import logging
import traceback

from bot.table.base.workers import WorkerFault

log = logging.getLogger(__name__)


def log_fault(doing: str, fault: BaseException) -> None:
    """Log where a fault happened and its type. Its text is left out: it may quote an order or a seed."""
    where = str(fault) if isinstance(fault, WorkerFault) else "".join(traceback.format_tb(fault.__traceback__))
    log.error("%s while %s\n%s", type(fault).__name__, doing, where)
