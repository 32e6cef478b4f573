from types import SimpleNamespace

import pytest

from tests.zines import ZineFolder


@pytest.fixture
def zine(tmp_path):
    """A new zine with no games, in a folder whose name has a space and an accent."""
    return ZineFolder.start(tmp_path / "Le Médiateur")


@pytest.fixture
def no_typesetting(monkeypatch):
    """Each reader's file becomes a plain listing of the paper, which is quick to make."""

    def typeset(paper, assets, cache):
        listing = repr(paper).encode()
        return SimpleNamespace(files={"issue.pdf": listing, "issue.html": listing}, problems=())

    monkeypatch.setattr("zine.pipeline.typeset", typeset)
