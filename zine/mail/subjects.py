"""A filed letter always opens with a subject, so that its own first line is not taken for one."""

from dataclasses import replace

from zine.postal.readback import LetterAsRead

NO_SUBJECT = "(none)"


def subject_line(subject: str) -> str:
    return f"Subject: {subject or NO_SUBJECT}"


def as_written(letter: LetterAsRead) -> LetterAsRead:
    """Without the line that only says that it had no subject."""
    rows = [row for row in letter.rows if (row.first, row.text.strip()) != (1, subject_line(""))]
    return replace(letter, rows=rows)
