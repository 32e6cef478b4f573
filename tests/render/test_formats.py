import io
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from pypdf import PdfReader

from tests.papers import numbered, pages_of, paper, pdf_of, story, word_boxes
from zine.core.assets import Assets
from zine.core.blocks import Story
from zine.core.paper import Filler, Section
from zine.press.prose import passages
from zine.render.edition import typeset
from zine.render.pdf.booklet import sides


@pytest.fixture(scope="module")
def files():
    link = Story("A Link", passages("See https://example.org/rules"))
    made = paper([story("a", 700)], [story("b", 1500), link], size="a4", editor="Zoë")
    return typeset(made, Assets()).files


def test_a4_is_a4(files):
    box = PdfReader(io.BytesIO(files["issue.pdf"])).pages[0].mediabox
    assert (round(box.width), round(box.height)) == (595, 842)


def test_the_pdf_has_its_description_bookmarks_and_links(files):
    reader = PdfReader(io.BytesIO(files["issue.pdf"]), strict=True)
    assert (reader.metadata.title, reader.metadata.author) == ("The Bugle, No. 7", "Zoë")
    front, on_it, inside, in_it = reader.outline
    titles = [mark.title for mark in (front, *on_it, inside, *in_it)]
    assert titles == ["Front Page", "News of a", "Inside", "News of b", "A Link"]
    page = reader.get_destination_page_number(in_it[1])
    assert "example.org" in pages_of(files["issue.pdf"])[page]
    links = [link.get_object() for link in reader.pages[page]["/Annots"]]
    assert "https://example.org/rules" in [link["/A"]["/URI"] for link in links if "/A" in link]
    assert any("/Dest" in link.get_object() for link in reader.pages[0]["/Annots"])


def test_eight_pages_fold_into_a_booklet():
    assert list(sides(7)) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_the_booklet_has_every_word_with_the_front_page_on_the_right(files):
    booklet = files["booklet.pdf"]
    assert sorted(numbered(pages_of(booklet), "b")) == list(range(1500))
    assert next(left for word, left, *_ in word_boxes(booklet)[0] if word == "Bugle") > 595


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_an_article_runs_in_as_many_columns_as_it_asks(columns):
    made = paper(sections=(Section("Essay", "", (story("w", 300, headline=""),), columns),))
    tops = [
        top
        for word, _, top, *_ in sorted(
            (box for box in word_boxes(pdf_of(made))[0] if re.fullmatch(r"w\d+", box[0])),
            key=lambda box: int(box[0][1:]),
        )
    ]
    assert 1 + sum(after < before - 20 for before, after in pairwise(tops)) == columns


def test_a_filler_closes_a_short_column_once():
    tall = Story("Verse", ('<div class="stanza">' + "<p>line</p>" * 20 + "</div>",))
    made = replace(paper(inside=[tall]), fillers=(Filler("Know thyself.", "Thales"),))
    assert " ".join(pages_of(pdf_of(made))).count("Know thyself.") == 1
