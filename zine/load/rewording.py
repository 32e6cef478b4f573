"""Pydantic's findings, in an editor's words."""

from pydantic_core import ErrorDetails

_NEEDS = {
    "string": ("plain text", "if it has a colon or starts with a bracket, put it in double quotes"),
    "int": ("a whole number", "write it in figures, as in: 12"),
    "float": ("a number", "write it in figures, as in: 1.5"),
    "decimal": ("a number", "write it in figures, as in: 1.50"),
    "bool": ("yes or no", "write yes or no"),
    "list": ("a list", "write it as [one, two], or each item on its own line after a dash"),
    "dict": ("names, each with a value", "write each on its own indented line, as name: value"),
}
_ALIKE = {"tuple": "list", "set": "list", "sequence": "list", "model": "dict", "mapping": "dict"}


def reworded(details: ErrorDetails, trail: tuple[str | int, ...]) -> tuple[str, str]:
    """A message and a hint. A validator gives its own, as the two lines of a ValueError."""
    kind = details["type"]
    key = next((step for step in reversed(trail) if isinstance(step, str)), "this file")
    subject = f'an item of "{key}"' if trail and isinstance(trail[-1], int) else f'"{key}"'
    if kind == "missing":
        return f'"{details["loc"][-1]}" is missing', f'add a line "{details["loc"][-1]}: ..."'
    if kind == "value_error":
        message, _, hint = str(details["ctx"]["error"]).partition("\n")
        return message, hint
    family = kind.partition("_")[0]
    if kind.endswith(("_type", "_parsing")) and (needs := _NEEDS.get(_ALIKE.get(family, family))):
        return f"{subject} must be {needs[0]}", needs[1]
    _, should, rest = details["msg"].replace(" after validation", "").partition("should")
    return f"{subject} {should}{rest}" if should else f"{subject}: {details['msg']}", "correct it"
