import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zine.core.blocks import Column, Table
from zine.press.prose import TAGS, passages

LONG = "This line is as long as one that a mail program has"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("The <Kaiser> & I", "<p>The &lt;Kaiser&gt; &amp; I</p>"),
        ("&lt; {{ x }}", "<p>&amp;lt; {{ x }}</p>"),
        ("1914. A year of war", "<p>1914. A year of war</p>"),
        ("3. That is the count.", "<p>3. That is the count.</p>"),
        ("#1 threat is Turkey", "<p>#1 threat is Turkey</p>"),
        ("    An indented paragraph.", "<p>An indented paragraph.</p>"),
        (f"{LONG}\nwrapped.", f"<p>{LONG}\nwrapped.</p>"),
        (f"{LONG}\n\tA new one.", f"<p>{LONG}</p><p>A new one.</p>"),
        ("Yours,\nThe Czar", "<p>Yours,<br>The Czar</p>"),
        ("- The Czar", "<p>- The Czar</p>"),
        (f"{LONG}\n- Bel\n- Hol", f"<p>{LONG}</p><ul><li>Bel</li><li>Hol</li></ul>"),
        ("1) Bel\n2) Hol", "<ol><li>Bel</li><li>Hol</li></ol>"),
        ("## Later", "<h4>Later</h4>"),
        ("*so* **very** a_b_c 2*3*4", "<p><em>so</em> <strong>very</strong> a_b_c 2*3*4</p>"),
        ("\"No,\" he said -- it's '14", "<p>“No,” he said — it’s ’14</p>"),
        ("> Quoted", "<blockquote><p>Quoted</p></blockquote>"),
        ("One\n\n* * *\n\nTwo", "<p>One</p><hr><p>Two</p>"),
        ("[x](javascript:go())", "<p>[x](javascript:go())</p>"),
        ("[1]: a footnote", "<p>[1]: a footnote</p>"),
        (
            "See https://example.org/a_b_.",
            '<p>See <a href="https://example.org/a_b_" rel="noopener noreferrer">'
            "https://example.org/a_b_</a>.</p>",
        ),
    ],
)
def test_text_prints_as_its_writer_meant(typed, printed):
    assert passages(typed) == (printed,)


def test_a_table_becomes_a_block_between_passages():
    before, table, after = passages("Before\n| Power | Centres |\n|--|--|\n| Italy | 5 |\n\nAfter")
    assert (before, after) == ("<p>Before</p>", "<p>After</p>")
    assert table == Table("", (Column("Power"), Column("Centres", True)), (("Italy", "5"),), span=1)


def test_a_cell_beyond_a_tables_last_heading_is_kept():
    (table,) = passages("| a | b |\n|--|--|\n| 1 | 2 | extra |")
    assert table.rows == (("1", "2", "extra"),)


@pytest.mark.parametrize("mark", [">", "- ", "* ", "1. ", "[", "*a ", "`", "_"])
def test_thousands_of_marks_do_no_harm(mark):
    assert "end" in passages(mark * 3000 + "end")[-1]


marks = st.sampled_from([*"*_`>#-|\\<&[]()!=\n\n\n   ", "word", "word", "\t", "<b>", "---", "    "])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(marks, max_size=40).map("".join))
def test_no_word_is_lost_and_no_tag_gets_in(typed):
    count = 0
    for passage in passages(typed):
        if isinstance(passage, Table):
            count += repr(passage).count("word")
        else:
            assert set(re.findall(r"<(\w+)", passage)) <= TAGS
            count += html.unescape(passage).count("word")
    assert count == typed.count("word")
