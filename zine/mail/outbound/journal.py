"""What has been mailed: a line for each message that the server took. It is only added to."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from zine.core.problems import Source
from zine.load.folders import Zine, child
from zine.load.forms import FORMAT
from zine.load.stored import unversioned
from zine.mail.outbound.message import Message


class Journal:
    def __init__(self, zine: Zine) -> None:
        self._path = child(zine.folder, "private") / "mailed.jsonl"
        data = self._path.read_bytes() if self._path.exists() else b""
        self._is_torn = bool(data) and not data.endswith(b"\n")
        self._sent: set[tuple[str, ...]] = set()
        self.in_last_day = 0
        self.first_sent: dict[str, datetime] = {}  # by mailing, such as "issue 3"
        yesterday = datetime.now(UTC) - timedelta(days=1)
        for number, line in enumerate(data.splitlines(), 1):
            with suppress(ValueError, KeyError, TypeError, AttributeError):  # cut short
                entry = unversioned(json.loads(line), Source(zine.name(self._path), number))
                self._sent.add(_key(entry["what"], entry["name"], entry["email"]))
                if (at := datetime.fromisoformat(entry["at"])) > yesterday:
                    self.in_last_day += 1
                self.first_sent.setdefault(entry["what"].partition(" with ")[0], at)

    def __contains__(self, message: Message) -> bool:
        return _key(message.what, message.reader.name, message.reader.emails[0]) in self._sent

    def record(self, message: Message) -> None:
        """Returns once the line is on the disk."""
        entry = {
            "what": message.what,
            "name": message.reader.name,
            "email": message.reader.emails[0],
        }
        now = datetime.now(UTC).isoformat(timespec="seconds")
        line = json.dumps({"format": FORMAT, **entry, "at": now})
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(f"\n{line}\n" if self._is_torn else f"{line}\n")
            file.flush()
            os.fsync(file.fileno())
        self._is_torn = False
        self._sent.add(_key(**entry))
        self.in_last_day += 1


def _key(what: str, name: str, email: str) -> tuple[str, ...]:
    return what, name.casefold(), email.lower()  # casefold would make straße strasse
