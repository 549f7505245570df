"""Servers' logs: one JSON object a line, on standard error."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from tiergate_models.errors import Unavailable
from tiergate_privacy.masking import masked


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": masked(record.getMessage()),
        }
        if job_id := getattr(record, "job_id", None):
            entry["job_id"] = job_id
        if record.exc_info:
            entry["exception"] = masked(self.formatException(record.exc_info))
        return json.dumps(entry)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for ours in ("tiergate_api", "tiergate_worker", "tiergate_console"):
        logging.getLogger(ours).setLevel(logging.INFO)


@contextmanager
def surviving(log: logging.Logger) -> Iterator[None]:
    """Log and swallow errors, so that a background thread carries on. Outages are logged elsewhere."""
    try:
        yield
    except Unavailable:
        pass
    except Exception:
        log.exception("a background thread broke, and carries on")
