"""The sample zine, which is what a newcomer sees first."""

import shutil
from pathlib import Path

import pytest

from tests.browser import DESK, PHONE, browser_page
from tests.papers import word_boxes
from tests.zines import ZineFolder

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    zine = ZineFolder(tmp_path_factory.mktemp("sample"))
    for name in ("issues", "press", "standing", "zine.yaml", "fillers.txt", "demonstration-secret"):
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, zine / name)
    printed = zine.run("issue")
    return zine, printed, next(zine.path.glob("build/0*"))


def test_it_builds_with_no_warning_and_verifies(sample):
    zine, printed, _ = sample
    assert "warning" not in printed
    assert "all is as it was published" in zine.run("verify")


def test_no_page_but_the_last_is_left_part_empty(sample):
    pages = word_boxes((sample[2] / "issue.pdf").read_bytes())
    assert min(max(bottom for *_, bottom in page) for page in pages[:-1]) > 0.8 * 756


@pytest.mark.slow
@pytest.mark.parametrize(("width", "columns"), [(PHONE, 1), (DESK, 3)])
def test_the_web_page_reads_at_any_width(sample, width, columns):
    address = (sample[2] / "issue.html").as_uri()
    with browser_page(width) as (page, requests):
        page.goto(address)
        page.evaluate("document.fonts.ready")
        assert [url for url in requests if not url.startswith("data:")] == [address]
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate("[...document.fonts].filter(f => f.status == 'loaded').length") >= 6
        measure = page.locator(".text p").first.evaluate("p => p.getClientRects()[0].width")
        assert int(width / measure) == columns
        described = "all => all.map(each => each.alt || each.getAttribute('aria-label'))"
        alts = page.locator("figure :is(img, [role=img])").evaluate_all(described)
        assert len(alts) == page.locator("figure").count()
        assert all(alts)
        apart = "all => all.map(each => each.offsetLeft - each.nextSibling.offsetLeft)"
        assert all(-100 < gap < 0 for gap in page.locator(".initial").evaluate_all(apart))

        drawing = page.locator(".enlarges svg").first
        before = drawing.bounding_box()["width"]
        drawing.click()
        assert drawing.bounding_box()["width"] > 1.25 * before
