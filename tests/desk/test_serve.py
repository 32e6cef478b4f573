import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing
from queue import Queue
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.desk.desks import serving
from tests.zines import ZineFolder
from zine.commands.serve import NewProblems, rebuild
from zine.core.assets import Assets
from zine.core.problems import Problem, Source
from zine.core.progress import unwatched
from zine.desk.builder import Builder
from zine.desk.jobs import Result
from zine.render.fonts import ITALIC, TEXT
from zine.render.workshop import Workshop


@pytest.fixture
def get(zine):
    zine.write("press/a.md", "from: Ann\n\nFirst words.")
    with serving(zine.path) as served:
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        browser.open(served.address).close()

        def get(path):
            with browser.open(served.origin + path, timeout=10) as response:
                return response.read().decode()

        yield get


def after_build(get, count):
    for _ in range(900):
        if (status := json.loads(get("/status")))["builds"] >= count:
            return status["state"]
        time.sleep(0.1)
    raise AssertionError("it never built")


def test_serve_shows_the_paper_and_rebuilds_it_when_a_file_is_saved(zine, get):
    assert after_build(get, 1) == "Up to date"
    assert "First words." in get("/built/issue.html")
    assert "Ann" in get("/built/proof.html")

    zine.write("zine.yaml", "titel: T")
    assert after_build(get, 2) == "Not rebuilt"
    assert "titel" in get("/built/proof.html")
    assert "First words." in get("/built/issue.html")

    zine.write("zine.yaml", "title: Mended")
    assert after_build(get, 3) == "Up to date"
    assert "Mended" in get("/built/issue.html")


@pytest.mark.slow
def test_the_warm_builder_follows_the_editors_own_files_as_a_cold_build_does(zine):
    def built():
        return {path.name: path.read_bytes() for path in (zine.path / "build/001").glob("*.*")}

    def replace_in(name, old, new):
        text = Assets().read(name).decode()
        assert old in text
        zine.write(name, text.replace(old, new))

    def change_the_font():
        (zine.path / "templates/fonts").mkdir()
        italic = Assets().read(f"templates/fonts/{ITALIC.file}")
        (zine.path / "templates/fonts" / TEXT.file).write_bytes(italic)

    zine.add_game()
    edits = (
        lambda: zine.write("press/a.md", "from: Ann\n\nFirst words."),
        lambda: replace_in("templates/furniture.html", "In This Number", "Index"),
        change_the_font,
        lambda: replace_in("maps/standard/board.json", "1901", "1911"),
        lambda: zine.write("press/a.md", "from: Ann\n\nSecond thoughts."),
    )
    with closing(Builder(zine.path)) as builder:
        for edit in edits:
            before = built()
            edit()
            assert builder.run(rebuild).succeeded
            assert built()["issue.pdf"] != before.get("issue.pdf")
    warm = built()
    shutil.rmtree(zine.path / "build")
    subprocess.run([sys.executable, "-m", "zine", "-C", zine.path, "issue"], check=True)
    assert built() == warm


def report_process(folder, workshop, progress):
    """Stands in for a build, and does as a file tells it."""
    (folder / "process").write_text(str(os.getpid()))
    if (outcome := (folder / "outcome").read_text()) == "crash":
        workshop.workers.stop()
        os._exit(1)
    return Result("", succeeded=outcome == "built")


@pytest.mark.slow
def test_the_builder_outlives_a_failed_build_and_is_replaced_after_a_crash(tmp_path):
    seen = []
    with closing(Builder(tmp_path)) as builder:
        for outcome in ("built", "failed", "built", "crash", "built"):
            (tmp_path / "outcome").write_text(outcome)
            assert builder.run(report_process).succeeded is (outcome == "built")
            seen.append((tmp_path / "process").read_text())
    assert seen[0] == seen[1] == seen[2] == seen[3] != seen[4]


def test_serve_writes_the_pdf_before_it_makes_the_other_files(zine, monkeypatch):
    found = []

    def write_booklet(*_):
        found.extend(path.name for path in (zine.path / "build/001").iterdir())
        return b""

    monkeypatch.setattr("zine.render.edition.write_booklet", write_booklet)
    with Workshop() as workshop:
        assert rebuild(zine.path, workshop, unwatched).succeeded
    assert found == ["issue.pdf"]


def test_serve_opens_a_browser_at_the_address_with_the_token(tmp_path, monkeypatch):
    opened, address = Queue(), "http://127.0.0.1:1/?token=t"
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("zine.desk.server.serve_desk", lambda f, p, announce, *_: announce(address))
    assert address in ZineFolder(tmp_path).run("serve")
    assert opened.get(timeout=10) == address


def test_a_port_that_is_taken_is_named(zine):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is not free" in zine.run("serve", "--port", port, status=1)


def test_a_warning_is_printed_once_for_as_long_as_it_stands(capsys):
    old, new = (Problem(Source("a.txt"), words) for words in ("stale", "fresh"))
    terminal = NewProblems()

    def printed(*problems, succeeded=True):
        terminal.show(Result("", problems, succeeded))
        return [line.split()[-1] for line in capsys.readouterr().err.splitlines()]

    assert printed(old) == ["stale"]
    assert printed(succeeded=False) == []
    assert printed(old, new) == ["fresh"]
    assert printed(new) == []
    assert printed(old, new) == ["stale"]
