import pytest

from zine.load.spreadsheet import read_spreadsheet


@pytest.mark.parametrize(
    ("text", "titles", "lines"),
    [
        ('Name,Purse\nAnn,"1,5"\nBob,2', (), [2, 3]),
        ("Name;Purse\nAnn;1,5\nBob;2\n", (), [2, 3]),
        ("Name\tPurse\n\nAnn\t1,5\n\t\nBob\t2\n", (), [3, 5]),
        ("sep=;\nName;Purse\nAnn;1,5\nBob;2\n", (), [3, 4]),
        ("Purses, May;;\n;;\nName;Purse;\nAnn;1,5;\nBob;2;\n", ("Purses, May",), [4, 5]),
        (',Purses,\n,Name, Purse\n,Ann, "1,5"\n,Bob,2\n', ("Purses",), [3, 4]),
    ],
)
def test_every_way_of_saving_gives_the_same_table(text, titles, lines):
    sheet = read_spreadsheet(text, "t.csv", [])
    assert (sheet.titles, sheet.header.cells) == (titles, ("Name", "Purse"))
    assert [row.cells for row in sheet.rows] == [("Ann", "1,5"), ("Bob", "2")]
    assert [row.line for row in sheet.rows] == lines


def test_a_quoted_line_break_stays_in_its_cell_and_short_rows_are_filled():
    sheet = read_spreadsheet('Name,Address\nAnn,"1 High St\nYork"\nBob\n', "t.csv", [])
    rows = [(row.line, row.cells) for row in sheet.rows]
    assert rows == [(2, ("Ann", "1 High St\nYork")), (4, ("Bob", ""))]


@pytest.mark.parametrize("text", ["Name\nAnn\nBob", ",Ann,Bob\nAnn,,1\nBob,2,"])
def test_one_column_or_a_blank_corner_is_no_title(text):
    sheet = read_spreadsheet(text, "t.csv", [])
    assert (sheet.titles, len(sheet.rows)) == ((), 2)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\n,,\n", 1, "empty"),
        ('a,b\n1,2\n"3,4\n5,6', 3, "never closed"),
        ("a,b\n" + "1,2\n" * 4, 5, "limit is 3 rows"),
        ("a," * 101, 1, "limit is 100 columns"),
    ],
)
def test_a_refusal_names_its_line(text, line, words):
    problems = []
    assert read_spreadsheet(text, "t.csv", problems, max_rows=3) is None
    assert [(p.source.line, words in p.message) for p in problems] == [(line, True)]
