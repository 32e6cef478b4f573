"""Rows of text as a table, with its figures set to the right."""

import re
from collections.abc import Sequence

from zine.core.blocks import Column, Table

_NUMBER = re.compile(r"\(?[-+−]?[$£€]?[-+−]?(?:[\d,.'’\s]*\d|\d*[¼½¾])\s?[%$£€=]?\)?|[-—–]?")


def table_of(headings: Sequence[str], rows: Sequence[tuple[str, ...]]) -> Table:
    columns = tuple(
        Column(heading, numeric=all(_NUMBER.fullmatch(row[number]) for row in rows))
        for number, heading in enumerate(headings)
    )
    return Table("", columns, tuple(rows), span=1)
