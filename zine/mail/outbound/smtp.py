"""The line to the mail server, which is opened again when it is cut."""

import smtplib
import ssl
import time
from base64 import b64encode
from contextlib import suppress

from zine.circulation.settings import Mail
from zine.mail.accounts import sending_account
from zine.mail.credentials import MAIL_PASSWORD, Login, find_login
from zine.mail.outbound.replies import Refusal, Step

PAUSES = (0.1, 1.0, 3.0)  # seconds, before each new try at one message
_TIMEOUT = 120
_IMPLICIT_TLS, _SUBMISSION, _RELAY = 465, 587, 25
_GO_ON, _TOO_LARGE = 334, 552


class CannotSend(Exception):
    """No more can be sent in this run."""


class Connection:
    def __init__(self, mail: Mail, sender: str) -> None:
        self._account, self._sender, self._host = sending_account(mail), sender, mail.host
        self._port = mail.port or (_SUBMISSION if mail.security == "tls" else _RELAY)
        self._tls = mail.security == "tls" or self._port == _IMPLICIT_TLS
        # Servers want a whole domain name, and that of the editor's computer is not for readers.
        self._own_name = f"zine.{sender.rpartition('@')[2]}"
        self._login: Login | None = None
        self._smtp: smtplib.SMTP | None = None
        self._step, self._is_in_data = Step.GREETING, False

    def send(self, to: str, data: bytes) -> bool:
        """Whether an earlier try may have arrived too. A `Refusal` is of this message alone.

        After a cut between the data and the reply, nobody can tell if the server kept the
        message. It goes again: a second copy does less harm than a missed turn.
        """
        pauses, in_doubt = iter(PAUSES), False
        while True:
            self._is_in_data, pause = False, next(pauses, None)
            try:
                self._attempt(to, data)
            except Refusal as refusal:
                self._is_in_data = False
                self._reset()
                self._judge(refusal, may_try_again=pause is not None)
            except OSError as failure:
                in_doubt |= self._is_in_data
                self._drop()
                if pause is None:
                    cause = failure.strerror or failure
                    raise CannotSend(
                        f"The line to {self._host}:{self._port} failed: {cause}. This may pass"
                    ) from None
            else:
                return in_doubt
            self.close()
            time.sleep(pause or 0)

    def close(self) -> None:
        # QUIT in the middle of a message would only be taken for more of it.
        if self._smtp and not self._is_in_data:
            with suppress(OSError):
                self._smtp.quit()
        self._drop()

    def _judge(self, refusal: Refusal, may_try_again: bool) -> None:
        """Returns only if the message is worth another try now."""
        said = f"{self._host} {refusal}"
        if refusal.is_a_limit:
            raise CannotSend(f"{said}. That is your provider's limit: wait, for up to a day")
        if refusal.is_passing and may_try_again and not refusal.is_about_reader:
            return
        if refusal.is_about_size or not refusal.is_for_all:
            raise refusal
        if refusal.is_passing:
            raise CannotSend(f"{said}. This may pass: wait a while")
        if not self._login:
            hint = f"Give any password at the desk, to `zine login` or in {MAIL_PASSWORD}"
        else:
            hint = f"Check {self._login.origin} too: docs/providers.md says what is needed"
        raise CannotSend(f"{said}. Check your mail settings. {hint}")

    def _attempt(self, to: str, data: bytes) -> None:
        try:
            self._smtp = self._smtp or self._open()
            self._hand_over(self._smtp, to, data)
        except smtplib.SMTPResponseException as reply:
            raise self._refusal(reply.smtp_code, reply.smtp_error) from None
        except ssl.SSLError as failure:
            if self._smtp or isinstance(failure, ssl.SSLEOFError):
                raise
            reason = getattr(failure, "verify_message", failure.reason)
            raise CannotSend(f"{self._host} cannot be trusted: {reason}") from None
        except UnicodeError:
            raise CannotSend(
                f'"{self._host}" is no host name. Correct your mail settings'
            ) from None

    def _refusal(self, code: int, reply: bytes | str) -> Refusal:
        text = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
        text = self._login.hidden_in(text) if self._login else text
        return Refusal(self._step, code, " ".join(text.split()))

    def _expect(self, answer: tuple[int, bytes]) -> None:
        if not 200 <= answer[0] < 300:
            raise self._refusal(*answer)

    def _reset(self) -> None:
        try:
            if self._smtp and self._smtp.rset()[0] >= 300:
                self._drop()
        except OSError:  # some servers hang up on a refusal
            self._drop()

    def _drop(self) -> None:
        if self._smtp:
            self._smtp.close()
        self._smtp = None

    def _open(self) -> smtplib.SMTP:
        if not self._login or self._login.is_token:  # a token may have run out
            self._login = find_login(self._account, MAIL_PASSWORD)
        if self._login and not self._tls and not self._account.is_local:
            raise CannotSend(
                f"The password would go to {self._host} unencrypted. Take "
                f'"security: none" out of zine.yaml, or do without {self._login.origin}'
            )
        self._step = Step.GREETING
        smtp: smtplib.SMTP
        if self._port == _IMPLICIT_TLS:
            context = ssl.create_default_context()
            smtp = smtplib.SMTP_SSL(
                self._host, self._port, self._own_name, timeout=_TIMEOUT, context=context
            )
        else:
            smtp = smtplib.SMTP(self._host, self._port, self._own_name, timeout=_TIMEOUT)
        try:
            self._greet(smtp)
            if self._tls and self._port != _IMPLICIT_TLS:
                self._encrypt(smtp)
            if self._login and smtp.has_extn("auth"):
                self._log_in(smtp, self._login)
        except BaseException:
            smtp.close()
            raise
        return smtp

    def _greet(self, smtp: smtplib.SMTP) -> None:
        self._step = Step.GREETING
        answer = smtp.ehlo()
        if answer[0] in (500, 502):  # it does not know EHLO
            with suppress(OSError):
                answer = smtp.helo()
        self._expect(answer)

    def _encrypt(self, smtp: smtplib.SMTP) -> None:
        if not smtp.has_extn("starttls"):
            raise CannotSend(
                f"{self._host} offers no encryption on port {self._port}. Check the port, "
                'or for a local relay write "security: none" under mail: in zine.yaml'
            )
        self._step = Step.ENCRYPTION
        smtp.starttls(context=ssl.create_default_context())
        self._greet(smtp)

    def _log_in(self, smtp: smtplib.SMTP, login: Login) -> None:
        """By one method only: smtplib would try the next, and lose the reason for the refusal."""
        self._step = Step.LOGIN
        offered = smtp.esmtp_features["auth"].upper().split()
        if login.is_token:
            answer = smtp.docmd("AUTH", "XOAUTH2")  # a token may be too long to share this line
            lines = [login.sasl, b""]  # the empty one asks why it was refused
        elif "PLAIN" in offered:
            answer = smtp.docmd("AUTH", f"PLAIN {b64encode(login.sasl).decode()}")
            lines = [login.sasl]
        elif "LOGIN" in offered:
            answer = smtp.docmd("AUTH", "LOGIN")
            lines = [login.user.encode(), login.secret.encode()]
        elif "CRAM-MD5" in offered and login.sasl.isascii():
            answer, lines = smtp.login(login.user, login.secret), []
        else:
            raise CannotSend(
                f"{self._host} takes no password, only {', '.join(offered)}. "
                "See `zine login --token` in docs/providers.md"
            )
        for line in lines:
            if answer[0] == _GO_ON:
                answer = smtp.docmd(b64encode(line).decode())
        self._expect(answer)

    def _hand_over(self, smtp: smtplib.SMTP, to: str, data: bytes) -> None:
        self._step = Step.SENDER
        most = smtp.esmtp_features.get("size", "")
        if most.isdecimal() and 0 < int(most) < len(data):
            raise Refusal(Step.DATA, _TOO_LARGE, f"SIZE {most}")
        self._expect(
            smtp.mail(self._sender, [f"SIZE={len(data)}"] if smtp.has_extn("size") else [])
        )
        self._step = Step.RECIPIENT
        self._expect(smtp.rcpt(to))
        self._step, self._is_in_data = Step.DATA, True
        self._expect(smtp.data(data))
        self._is_in_data = False
