"""Logs in to an IMAP server, and gives its own reason if it refuses."""

import imaplib
import ssl

from zine.circulation.settings import Imap
from zine.core.problems import Source, error
from zine.load.stopped import Stopped
from zine.mail.credentials import IMAP_PASSWORD, MAIL_PASSWORD, Account, Login, find_login


def login_for(settings: Imap, source: Source) -> Login:
    account = Account(settings.host, settings.user)
    if settings.security == "none" and not account.is_local:
        message = f"the password would go to {settings.host} unencrypted"
        raise Stopped(error(source, message, 'take "security: none" out of "imap"'))
    if login := find_login(account, IMAP_PASSWORD, MAIL_PASSWORD):
        return login
    hint = f"run `zine login`, or put it in the environment variable {IMAP_PASSWORD}"
    raise Stopped(error(source, "there is no password for the mailbox", hint))


def start_tls(server: imaplib.IMAP4) -> None:
    try:
        server.starttls(ssl.create_default_context())
    except imaplib.IMAP4.error as fault:
        # imaplib drops the words of a NO, but keeps the last lines that it read.
        heard = [line for line, _ in getattr(server, "_cmd_log", {}).values()]
        reasons = [words_of(line).partition(" NO ")[2] for line in heard]
        raise imaplib.IMAP4.error(" ".join([words_of(fault), *filter(None, reasons)])) from None


def log_in(server: imaplib.IMAP4, login: Login, source: Source) -> None:
    answers = iter([login.sasl])  # an empty one after that asks why it was refused
    try:
        if login.is_token or not login.sasl.isascii():  # LOGIN carries only ASCII
            method = "XOAUTH2" if login.is_token else "PLAIN"
            server.authenticate(method, lambda _: next(answers, b""))
        else:
            server.login(login.user, login.secret)
    except imaplib.IMAP4.error as fault:
        reason, what = login.hidden_in(words_of(fault)), "token" if login.is_token else "password"
        hint = f'check "user" under "imap", and {login.origin}; see docs/providers.md'
        if isinstance(fault, imaplib.IMAP4.abort) or "[UNAVAILABLE]" in reason:
            hint = "this may pass: wait a while, and try again"
        message = f'the mail server refused the {what}, saying "{reason}"'
        raise Stopped(error(source, message, hint)) from None


def words_of(fault: object) -> str:
    """imaplib gives some of a server's words as bytes."""
    said = fault.args[0] if isinstance(fault, imaplib.IMAP4.error) and fault.args else fault
    return said.decode(errors="replace") if isinstance(said, bytes) else str(said)
