"""Tickets, with which an open tab gets the new token after the server has been restarted.

The token is new at each start and is never stored. A tab that has it is given a ticket, with two
values that only this user's server, for this corpus at this address, can work out again. The tab
shows the ticket, checks the server's proof, and only then gives its password. So another program
that takes the port meanwhile learns nothing that opens the corpus.
"""

import hashlib
import hmac
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_state_path

_LIFETIME = 12 * 3600
"""Seconds. An open tab asks for a new ticket every few minutes."""
_KEY_BYTES = 32


@dataclass(frozen=True, slots=True)
class Ticket:
    name: str
    proof: str
    """What the server answers to the name, to show that it is the one that gave the ticket."""
    password: str


class TicketOffice:
    """Gives out and checks tickets. `scope` is all that must stay the same for one to hold."""

    def __init__(self, key: bytes | None = None, scope: object = None) -> None:
        key = key or secrets.token_bytes(_KEY_BYTES)
        self._key = hmac.digest(key, ascii(scope).encode(), "sha256")

    def issue(self) -> Ticket:
        name = f"{int(time.time()) + _LIFETIME}.{secrets.token_urlsafe(12)}"
        return Ticket(name, self.proof_of(name), self._signed("tab", name))

    def proof_of(self, name: str) -> str:
        return self._signed("server", name)

    def admits(self, name: str, password: str) -> bool:
        is_ours = hmac.compare_digest(password.encode(), self._signed("tab", name).encode())
        return is_ours and int(name.partition(".")[0]) > time.time()

    def _signed(self, role: str, name: str) -> str:
        return hmac.new(self._key, f"{role} {name}".encode(), "sha256").hexdigest()


def stored_key(corpus: Path, *, renew: bool = False) -> bytes:
    """This user's key for a corpus. It lies outside the corpus, which a team may share.

    Where it cannot be stored, tabs need the new address after a restart.
    """
    folder = user_state_path("signloom", appauthor=False) / "tab-keys"
    path = folder / hashlib.sha256(os.fsencode(corpus)).hexdigest()[:32]
    with suppress(OSError):
        if not renew and len(key := path.read_bytes()) == _KEY_BYTES:
            return key
    key = secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(mode=0o600, exist_ok=False)
        path.write_bytes(key)
    return key
