"""Progress as occasional log lines, which stay readable when several jobs share a terminal."""

import logging
import time

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LINES = 30


class Progress:
    def __init__(self, what: str, total: int, done: int = 0) -> None:
        self.what, self.total, self.done = what, total, done
        self._done_at_start = done
        self._started = self._last_line = time.monotonic()

    def advance(self, amount: int = 1) -> None:
        self.done += amount
        now = time.monotonic()
        if now - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = now
            left = (now - self._started) * (self.total - self.done) / (self.done - self._done_at_start)
            log.info("%s: %.0f%%, about %.1f min left", self.what, 100 * self.done / self.total, left / 60)
