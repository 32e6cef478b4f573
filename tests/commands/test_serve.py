import json
import re
import subprocess
import sys
import time
from http.client import HTTPConnection

import pytest


@pytest.fixture
def get(zine):
    zine.write("press/a.md", "from: Ann\n\nFirst words.")
    command = [sys.executable, "-u", "-m", "zine", "-C", str(zine.path), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])

        def get(path, host="localhost"):
            connection = HTTPConnection("127.0.0.1", port, timeout=10)
            connection.request("GET", path, headers={"Host": host})
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace")

        try:
            yield get
        finally:
            server.terminate()


def after_build(get, count):
    for _ in range(900):
        if (status := json.loads(get("/status")[1]))["builds"] >= count:
            return status["state"]
        time.sleep(0.1)
    raise AssertionError("it never built")


def test_serve_shows_the_paper_and_rebuilds_it_when_a_file_is_saved(zine, get):
    assert after_build(get, 1) == "Up to date"
    assert "First words." in get("/issue.html")[1]
    assert "Ann" in get("/proof.html")[1]
    assert "<iframe" in get("/")[1]
    assert get("/../../private/dice-secret")[0] == get("/zine.yaml")[0] == 404
    assert get("/proof.html", host="elsewhere.invalid")[0] == 403

    zine.write("zine.yaml", "titel: T")
    assert after_build(get, 2) == "Not rebuilt: see the proof"
    assert "titel" in get("/proof.html")[1]
    assert "First words." in get("/issue.html")[1]
