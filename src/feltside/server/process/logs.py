"""The server's log: a JSON object a line, or plain lines at a terminal. No request is logged."""

import json
import logging
import sys
from datetime import UTC, datetime
from typing import Final

_DETAILS: Final = ("room", "cause", "url", "store")


def _details(record: logging.LogRecord) -> dict[str, str]:
    return {key: str(getattr(record, key)) for key in _DETAILS if hasattr(record, key)}


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **_details(record),
        }
        if record.exc_info:
            line["trace"] = self.formatException(record.exc_info)
        return json.dumps(line)


class _PlainLines(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        details = "".join(f", {key}: {value}" for key, value in _details(record).items())
        return f"{record.getMessage()}{details}"


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_JsonLines() if as_json else _PlainLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("feltside").setLevel(logging.INFO if as_json else logging.WARNING)
    # These warn of each odd request or file, which would let anyone fill the log.
    for library in ("uvicorn", "bs4"):
        logging.getLogger(library).setLevel(logging.ERROR)
    # psycopg warns with the database's own words, which can quote a row.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
