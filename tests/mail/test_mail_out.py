"""`zine mail`, against a real server on loopback."""

import email
import email.policy
import socket
import ssl
from collections import Counter

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from zine.circulation.readers import Reader
from zine.core.disk import lock
from zine.core.problems import Source, unused
from zine.mail.credentials import MAIL_PASSWORD
from zine.mail.outbound import smtp
from zine.mail.outbound.players import SUBSCRIBERS, Directory

TWO = ["Ann,ann@example.org", "Bob,bob@example.org"]
pytestmark = pytest.mark.usefixtures("no_typesetting")


def parsed(data):
    return email.message_from_bytes(data, policy=email.policy.default)


def files(message):
    return {
        part.get_filename(): part.get_payload(decode=True) for part in message.iter_attachments()
    }


def words(message):
    return message.get_body().get_content()


class Server:
    def __init__(self):
        self.kept, self.logins, self.refuses = [], [], set()
        self.cuts_before = self.cuts_after = lambda: False

    @property
    def to(self):
        return [address for address, _ in self.kept]

    @property
    def messages(self):
        return [parsed(data) for _, data in self.kept]

    def log_in(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=given.password != b"wrong", handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refuses:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.cuts_before():
            server.transport.abort()
        else:
            self.kept += [(to, envelope.content) for to in envelope.rcpt_tos]
            if self.cuts_after():
                server.transport.abort()
        return "250 OK"


@pytest.fixture
def serve(zine, monkeypatch):
    monkeypatch.setattr(smtp, "PAUSES", (0, 0, 0))
    monkeypatch.delenv(MAIL_PASSWORD, raising=False)
    running = []

    def start(settings="security: none", **options):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        server = Server()
        options |= {"authenticator": server.log_in, "server_hostname": "localhost"}
        running.append(Controller(server, "127.0.0.1", port, **options))
        running[0].start()
        server.port = port
        mail = f"{{host: 127.0.0.1, port: {port}, from: gm@example.org, {settings}}}"
        zine.write("zine.yaml", f"title: Le Médiateur\nmail: {mail}\n")
        return server

    yield start
    for each in running:
        each.stop()


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return context


def subscribe(zine, rows):
    zine.write("private/subscribers.csv", "\n".join(["name,email,kind", *rows, ""]))


def publish(zine, rows=TWO):
    subscribe(zine, rows)
    zine.run("publish", "--accept")


@pytest.mark.slow
def test_500_readers_get_one_message_each_though_the_line_is_cut(zine, serve):
    server, blips = serve(), {100, 400}
    publish(zine, [f"Reader {n},r{n}@example.org" for n in range(500)])

    def blip():
        return len(server.kept) in blips and not blips.remove(len(server.kept))

    server.cuts_before = lambda: blip() or len(server.kept) == 250
    printed = zine.run("mail", status=1)
    assert "Sent 250 of 500" in printed and "Send again" in printed
    server.cuts_before = blip
    zine.run("mail")
    assert "nothing to send" in zine.run("mail")
    assert not blips
    assert Counter(server.to) == {f"r{n}@example.org": 1 for n in range(500)}
    pdf = (zine / "issues/001/published/issue.pdf").read_bytes()
    assert all(files(each) == {"issue-001.pdf": pdf} for each in server.messages)


def test_a_mailed_issue_is_withdrawn_only_by_leave_and_then_goes_again(zine, serve):
    serve()
    publish(zine)
    assert "Sent two messages" in zine.run("mail")
    assert "mailed to two readers" in zine.run("withdraw", status=1)
    assert (zine / "issues/001/published").exists()
    zine.run("withdraw", "--mailed")
    zine.write("reply.eml", "From: ann@example.org\n\nA Bur-Mun")
    assert "Publish it again" in zine.run("receive", "reply.eml", status=1)
    zine.run("publish")
    assert "Sent two messages" in zine.run("mail")
    assert "nothing to send" in zine.run("mail")
    zine.run("mail", "--dry-run")
    message = next(zine.path.glob("build/001/private/mail/*.eml"))
    assert "(corrected)" in parsed(message.read_bytes())["Subject"]


def test_a_message_in_doubt_goes_again_under_the_same_id(zine, serve):
    server = serve()
    publish(zine)
    server.cuts_after = lambda: len(server.kept) == 1
    assert "Ann may get this mail twice" in zine.run("mail")
    first, second, other = (each["Message-ID"] for each in server.messages)
    assert first == second != other


def test_a_refusal_stops_nobody_else_and_is_tried_again(zine, serve):
    server = serve()
    publish(zine)
    server.refuses = {"ann@example.org"}
    printed = zine.run("mail", status=1)
    assert "subscribers.csv:2" in printed and "550 No such user" in printed
    assert server.to == ["bob@example.org"]
    with (zine / "private/mailed.jsonl").open("a") as journal:
        journal.write('{"what": "iss')  # as a power cut leaves it
    server.refuses = set()
    zine.run("mail")
    zine.run("mail")
    assert server.to == ["bob@example.org", "ann@example.org"]


@pytest.mark.parametrize("password", ["sesame", "sésame"])
def test_starttls_with_a_login(zine, serve, certificate, monkeypatch, password):
    server = serve("user: gm", tls_context=certificate, require_starttls=True, auth_required=True)
    publish(zine)
    assert MAIL_PASSWORD in zine.run("mail", status=1)
    monkeypatch.setenv(MAIL_PASSWORD, "wrong")
    assert "535" in zine.run("mail", status=1)
    monkeypatch.setenv(MAIL_PASSWORD, password)
    zine.run("mail")
    assert server.logins[-1] == ("gm", password) and len(server.to) == 2


def test_tls_from_the_start_needs_a_trusted_certificate(zine, serve, certificate, monkeypatch):
    server = serve("", ssl_context=certificate)
    monkeypatch.setattr(smtp, "_IMPLICIT_TLS", server.port)
    publish(zine)
    with monkeypatch.context() as untrusting:
        untrusting.delenv("SSL_CERT_FILE")
        assert "cannot be trusted" in zine.run("mail", status=1)
    assert not server.to
    zine.run("mail")
    assert len(server.to) == 2


def test_nothing_goes_in_clear_unasked(zine, serve, monkeypatch):
    server = serve("", auth_require_tls=False)
    publish(zine)
    monkeypatch.setenv(MAIL_PASSWORD, "sesame")
    assert "offers no encryption" in zine.run("mail", status=1)
    assert not server.logins and not server.to
    monkeypatch.setattr("smtplib.SMTP", lambda *_, **__: pytest.fail("it tried to connect"))
    zine.write("zine.yaml", "title: T\nmail: {host: relay.invalid, from: a@b.org, security: none}")
    assert "unencrypted" in zine.run("mail", status=1)


def test_sheets_go_only_to_their_owners(zine, serve):
    server = serve()
    zine.add_game("kind: refereed\nplayers: {Duke: Ann, Earl: Zoe, Abbot: Cy, Page: Di}")
    for seat in ("Duke", "Earl", "Abbot", "Page"):
        zine.write(f"issues/001/games/main/notes/{seat}.md", f"The {seat} hid the jewel.")
    home = "home@example.org"
    publish(zine, [f"ANN,{home}", f"Zoë,{home}", "Bob,b@example.org", "Di,d@example.org,dropped"])
    printed = zine.run("mail")
    assert "no reader is called Cy" in printed and "Di is dropped" in printed
    assert server.to == [home, home, "b@example.org"]
    got = [b"".join(files(each).values()) for each in server.messages]
    seen = [[s for s in (b"Duke", b"Earl", b"Abbot", b"Page") if s + b" hid" in x] for x in got]
    assert seen == [[b"Duke"], [b"Earl"], []]


def test_the_dice_the_account_and_agreed_changes_of_address_go_too(zine, serve):
    server = serve()
    rows = "name,email,address,consent\nAnn,a@example.org,{0} Road,yes\nBob,b@example.org,{0} Lane,"
    zine.write("private/subscribers.csv", rows.format("Old"))
    zine.add_game("kind: refereed\nplayers: [Ann]")
    zine.write("issues/001/games/main/report.md", "# A Start\n\nIt begins.")
    zine.write("issues/001/games/main/dice.txt", "2d6 The weather")
    zine.run("publish")
    zine.write("private/subscribers.csv", rows.format("New"))
    zine.run("publish", "--accept")
    zine.run("mail", "1")
    zine.run("mail")
    first, _, second, _ = server.messages
    assert files(first)["dice.txt"] == (zine / "issues/001/published/dice.txt").read_bytes()
    assert second["Subject"] == "Le Médiateur, no. 2" and "Your balance is" in words(second)
    assert "New Road" in words(second) and "New Lane" not in words(second)


def test_a_doubtful_name_matches_nobody():
    reader = Reader("Annmarie", Source("list"), ("a@example.org",))
    assert Directory(["Ann-Marie"], [reader], []).find("Ann-Marie", "it") == reader
    both = Directory(["Ann-Marie", "annmarie"], [reader], [])
    assert (both.find("Ann-Marie", "it"), both.find("annmarie", "it")) == (None, reader)
    left_out = [unused(SUBSCRIBERS, "this row is left out")]
    assert Directory(["Ann-Marie"], [reader], left_out).find("Ann-Marie", "it") is None


def test_a_dry_run_needs_no_server_and_keeps_names_as_text(zine):
    names = ["A\nBcc: x@example.org", "=1+1", 'Ng, "Al"', "Müller, Zoë", "=?utf-8?q?x?="]
    publish(zine, [f'"{n.replace(chr(34), chr(34) * 2)}",r@example.org' for n in names])
    before = zine.files()
    zine.run("mail", "--dry-run")
    assert zine.files() == before
    written = [parsed(p.read_bytes()) for p in sorted((zine / "build/001/private/mail").iterdir())]
    assert [[(a.display_name, a.addr_spec) for a in m["To"].addresses] for m in written] == [
        [(name.replace("\n", " "), "r@example.org")] for name in names
    ]
    assert not any(each["Bcc"] or each.defects for each in written)
    assert "no mail server is named" in zine.run("mail", status=1)


def test_nothing_is_sent_unless_all_is_well(zine, serve):
    server = serve()
    assert "no readers" in zine.run("mail", status=1)
    subscribe(zine, TWO)
    assert "not published yet" in zine.run("mail", status=1)
    publish(zine)
    with lock(zine / "build", "mail"):
        assert "being sent already" in zine.run("mail", status=1)
    zine.write("issues/001/published/issue.pdf", "another")
    assert "not as it was published" in zine.run("mail", status=1)
    assert not server.to


def test_a_receipt_goes_once_for_each_set_of_orders(zine, serve):
    server = serve()
    subscribe(zine, TWO)
    zine.add_game("kind: diplomacy\nplayers: {France: Ann, Italy: Bob}")
    zine.send_orders(France="A Par-Bur", Italy="A Ven-Tyr")
    zine.run("mail", "--receipts")
    zine.send_orders(France="A Par-Pic")
    zine.run("mail", "--receipts")
    zine.run("mail", "--receipts")
    assert sorted(server.to) == ["ann@example.org", "ann@example.org", "bob@example.org"]
    assert "Par-Pic" in words(server.messages[-1])
    for to, message in zip(server.to, server.messages, strict=True):
        assert ("Ven-Tyr" in words(message)) == (to == "bob@example.org")


def test_reminders_go_once_to_the_silent_and_their_standbys(zine, serve):
    server = serve()
    zine.add_game("kind: diplomacy\nplayers: {France: Ann, Italy: Bob}\nstandbys: {Italy: Cy}")
    zine.write("issues/001/issue.yaml", "deadline: 15 January 2027")
    zine.send_orders(France="A Par-Bur")
    publish(zine, [*TWO, "Cy,cy@example.org"])
    zine.send_orders(2, France="A Bur-Bel")
    zine.run("mail", "--remind")
    zine.run("mail", "--remind")
    assert server.to == ["bob@example.org", "cy@example.org"]
    assert all("15 January 2027" in words(each) for each in server.messages)
    zine.run("mail", "--remind", "--again")
    assert len({each["Message-ID"] for each in server.messages}) == 4
