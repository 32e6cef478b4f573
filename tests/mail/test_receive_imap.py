"""`zine receive` against pymap, a real IMAP server, on loopback."""

import select
import socket
import ssl
import threading

import pytest

from tests.mail.servers import connect, real_imap_server

pytestmark = pytest.mark.slow
LETTER = b"From: ann@example.org\r\nDate: 2 Jan 2027 12:00 +0000\r\n\r\nA Par-%s\r\n"
PRIVATE = b"From: bank@example.com\r\nSubject: Your order\r\n\r\nYour overdraft.\r\n"
NEWCOMER = b"From: cy@example.org\r\nSubject: Hello\r\n\r\nGlad to join.\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with real_imap_server(tmp_path_factory.mktemp("imap")) as (port, certificate):
        with connect(port) as client:
            client.append("INBOX", None, '"05-Mar-2015 10:00:00 +0000"', LETTER % b"Gas")
            for raw in (
                LETTER % b"Bur",
                PRIVATE,
                NEWCOMER,
                LETTER.replace(b"ann@", b"x@") % b"Pic",
            ):
                client.append("INBOX", None, '"10-Jan-2027 10:00:00 +0000"', raw)
            client.create('"Zine mail"')
            client.append('"Zine mail"', None, '"15-Jan-2027 23:00:00 +0000"', LETTER % b"Bur")
            client.append('"Zine mail"', None, '"16-Jan-2027 01:00:00 +0000"', LETTER % b"Pic")
        yield port, certificate


@pytest.fixture
def office(zine, server, monkeypatch):
    imap = f"host: 127.0.0.1, port: {server[0]}, user: demouser, folder: Zine mail"
    zine.write("zine.yaml", f"title: T\ntime_zone: UTC\nimap: {{{imap}, security: starttls}}\n")
    zine.write("issues/001/issue.yaml", "deadline: 15 January 2027, midnight\n")
    zine.write("issues/001/published/issue.html", "")
    zine.add_game("kind: diplomacy\nplayers: {France: Ann}\n", issue=2)
    zine.write("private/subscribers.csv", "name,email\nAnn,ann@example.org\n")
    monkeypatch.setenv("ZINE_IMAP_PASSWORD", "demopass")
    monkeypatch.setenv("SSL_CERT_FILE", str(server[1]))
    return zine


def test_the_servers_clock_decides_and_the_mailbox_is_left_as_it_was(office, server):
    office.run("receive")
    assert (
        office.read("issues/002/games/main/orders/France.txt") == "Subject: (none)\n\nA Par-Bur\n"
    )
    assert (
        office.read("issues/002/games/main/orders/late/France-2.txt")
        == "Subject: (none)\n\nA Par-Pic\n"
    )
    assert office.run("receive", "--imap") == "Filed no messages in issue 002.\n"
    with connect(server[0]) as client:
        client.select('"Zine mail"', readonly=True)
        assert client.search(None, "UNSEEN")[1] == [b"1 2"]


@pytest.mark.parametrize("dates", ["date: 1 January 2027\n", "deadline: 15 January 2027\n"])
def test_old_and_private_mail_is_counted_and_left_in_the_inbox(office, dates):
    office.write("zine.yaml", office.read("zine.yaml").replace("Zine mail", "INBOX"))
    office.write("issues/001/issue.yaml", dates)
    said = office.run("receive")
    assert "one older message" in said and "bank@example.com" in said
    assert "look at: Mail with no subject from x@example.org" in said
    kept = b"".join(office.files().values())
    assert b"Par-Bur" in kept and b"overdraft" not in kept and b"Par-Gas" not in kept
    office.write("private/subscribers.csv", "name,email\nAnn,ann@example.org\nCy,cy@example.org\n")
    assert "Glad to join" in office.run("receive")


def test_a_wrong_password_is_named(office, monkeypatch):
    monkeypatch.setenv("ZINE_IMAP_PASSWORD", "wrong")
    assert "refused the password" in office.run("receive", status=1)


def test_an_unknown_certificate_is_refused(office, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "not trusted" in office.run("receive", status=1)


def relay_once(door, port, cert):
    """pymap has no port that is encrypted from the start, so this stands in front of it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(cert, cert.with_name("key"))
    with (
        context.wrap_socket(door.accept()[0], server_side=True) as outer,
        socket.create_connection(("127.0.0.1", port)) as inner,
    ):
        ends = {outer: inner, inner: outer}
        while data := (sender := select.select([*ends], [], [])[0][0]).recv(1 << 16):
            ends[sender].sendall(data)


@pytest.mark.parametrize("security", ["tls", "none"])
def test_the_other_kinds_of_security(office, server, security):
    settings = office.read("zine.yaml").replace("starttls", security)
    with socket.create_server(("127.0.0.1", 0)) as door:
        if security == "tls":
            settings = settings.replace(str(server[0]), str(door.getsockname()[1]))
            threading.Thread(target=relay_once, args=(door, *server), daemon=True).start()
        office.write("zine.yaml", settings)
        office.run("receive")
    assert (
        office.read("issues/002/games/main/orders/France.txt") == "Subject: (none)\n\nA Par-Bur\n"
    )
