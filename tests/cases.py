"""Others' test data, read in place from beside the checkout."""

import json
from functools import cache
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "cases"


@cache
def cases(name):
    """Every line of `<name>.jsonl`. Skips the test, or the module, where the file is absent."""
    path = FOLDER / f"{name}.jsonl"
    if not path.is_file():
        pytest.skip(f"../shared/cases/{path.name} is not here", allow_module_level=True)
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
