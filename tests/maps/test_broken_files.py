import json
from functools import reduce
from operator import getitem

import pytest

from tests.maps.test_drawing import draw
from zine.core.assets import Assets, BadAsset

GONE = object()


def refusal(folder, name, data):
    (folder / "maps/standard").mkdir(parents=True)
    (folder / f"maps/standard/{name}.json").write_bytes(data)
    with pytest.raises(BadAsset) as caught:
        draw(assets=Assets(folder))
    file, message, line = caught.value.args
    assert file == f"maps/standard/{name}.json"
    return message, line


@pytest.mark.parametrize("name", ["art", "style"])
@pytest.mark.parametrize(
    ("data", "complaint", "line"),
    [
        (b"", "not JSON", 1),
        (b'{\n"title": "War"\n"powers": {}}', "not JSON", 3),
        (b'{\n"title": "\xe9"}', "UTF-8", 2),
        (b"[]", "should be a table", 1),
        (b"[" * 200_000, "not JSON", 1),
    ],
    ids=["empty", "comma", "encoding", "list", "brackets"],
)
def test_a_file_that_cannot_be_read(tmp_path, name, data, complaint, line):
    message, found = refusal(tmp_path, name, data)
    assert complaint in message
    assert found == line


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("style", "title", 7),
        ("style", "title_corner", [1]),
        ("style", "powers Italy", GONE),
        ("style", "powers France tint", "blue"),
        ("style", "powers France hatching", "M1"),
        ("style", "powers France hatching_width", float("nan")),
        ("style", "passages", {"MAO": [[0, 0], [1, 1]]}),
        ("art", "viewBox", [0, 0, 0, 0]),
        ("art", "provinces Par", GONE),
        ("art", "provinces Atlantis", {}),
        ("art", "provinces Par path", "M0 0C1 1 2 2 3 3"),
        ("art", "provinces Par label_lines", []),
        ("art", "countries France", ["Atlantis"]),
        ("art", "graticule", [{"lon": 1}]),
    ],
)
def test_a_wrong_entry_is_named(tmp_path, name, keys, value):
    content = json.loads(Assets().read(f"maps/standard/{name}.json"))
    *trail, last = keys.split()
    table = reduce(getitem, trail, content)
    table[last] = value
    if value is GONE:
        del table[last]
    text = json.dumps(content, indent=1)
    message, line = refusal(tmp_path, name, text.encode())
    assert last in message
    assert f'"{trail[-1] if value is GONE else last}":' in text.splitlines()[line - 1]
