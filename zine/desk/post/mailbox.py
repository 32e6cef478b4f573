"""The mailbox's settings, which are `imap` in zine.yaml, and its password, which is not."""

from collections.abc import Mapping

from zine.circulation.settings import Imap
from zine.desk.files import editing
from zine.load.folders import Zine, child
from zine.load.settings import load_zine_settings
from zine.mail.credentials import IMAP_PASSWORD, MAIL_PASSWORD, Account, has_login

SECURITY = {"tls": "TLS, as is usual", "starttls": "STARTTLS", "none": "None: on this computer"}
NO_KEYRING = (
    "This computer's keyring is locked or missing, so the password is kept only until the desk "
    "is closed."
)


def mailbox_of(zine: Zine) -> Imap:
    settings = load_zine_settings(zine, [])
    return (settings and settings.value.imap) or Imap()


def has_password(account: Account) -> bool:
    return has_login(account, IMAP_PASSWORD, MAIL_PASSWORD)


def is_ready(imap: Imap) -> bool:
    return bool(imap.host) and has_password(Account(imap.host, imap.user))


def as_typed(imap: Imap) -> dict[str, str]:
    return {key: str(getattr(imap, key) or "") for key in Imap.model_fields}


def faults_in(typed: Mapping[str, str]) -> dict[str, str]:
    """By field."""
    port = typed["port"] or "0"
    checks = {
        "host": (len(typed["host"].split()) == 1, "Give the server's name."),
        "user": (bool(typed["user"]), "Give the name that you log in with."),
        "port": (port.isdecimal() and len(port) < 6 and int(port) < 65536, "That is no port."),
        "security": (typed["security"] in SECURITY, "Choose one."),
    }
    return {key: words for key, (is_sound, words) in checks.items() if not is_sound}


def save_mailbox(zine: Zine, typed: Mapping[str, str], seen: str) -> None:
    """Only what has changed is written."""
    now = as_typed(mailbox_of(zine))
    with editing(child(zine.folder, "zine.yaml"), seen) as file:
        for key in (key for key in now if typed[key] != now[key]):
            file.set_key(("imap", key), typed[key])
