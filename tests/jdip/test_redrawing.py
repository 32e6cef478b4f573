"""A pack's map, redrawn."""

import json
from itertools import combinations

import numpy as np
import pytest
import shapely

from tests.cases import FOLDER
from tests.jdip.fen_pack import FEN, fen_files, zipped
from tests.papers import pages_of
from zine.core.assets import Assets
from zine.core.scenes import MapScene, Piece
from zine.issue.starting.jdip.importing import board_files
from zine.issue.starting.jdip.magnifying import magnifier
from zine.issue.starting.jdip.pack import open_pack, zipped_pack
from zine.render.maps import draw_map
from zine.render.maps.art import load_art
from zine.render.maps.schematic import plain_style


def test_the_map_is_redrawn_with_shared_borders_and_its_notice(zine):
    zine.run("import-board", str(FEN), "--variant", "Fen", "--as", "fen")
    art = load_art("fen", Assets(zine.path))
    # Twice the size of the pack's, whose layer is upside down.
    spots = {"Ash": 200 + 150j, "Hoe": 450 + 100j, "Ree": 300 + 360j, "Ely": 720 + 100j}
    spots |= {"MER": 300 + 550j, "WAS": 800 + 400j, "*": 40 + 40j}
    assert {name: art.terrain.at(at) for name, at in spots.items()} == {n: n for n in spots}
    borders = {(each.inside, each.outside) for each in art.borders}
    assert borders >= {("Ash", "Hoe"), ("Hoe", "Ash"), ("Ash", "Ree"), ("Ree", "Hoe")}
    assert len(art.crossings) == 1 and art.canals
    coasts = art.provinces["Ree"].coasts
    assert coasts["ec"].real > 560 and coasts["sc"].imag > 440
    notice = zine.read("maps/fen/NOTICE.txt")
    assert "Copyright Ada Reed. Keep this notice." in notice and "A pack by Ada Reed." in notice


def redrawn(*changes):
    pack, warnings = zipped_pack("fen.zip", zipped(fen_files(*changes, drawn=True))), []
    _, files = board_files(pack, "Fen", "fen", warnings)
    return json.loads(files.get("art.json", "null")), " ".join(each.message for each in warnings)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(('<use id="_ely"', '<use fill="none"'), id="a province with only an anchor"),
        pytest.param(('id="MapLayer"', 'id="MouseLayer"'), id="shapes only for the mouse"),
        pytest.param(
            ("</g>\n</svg>", '<rect id="_was" x="301" width="199" height="300"/></g></svg>'),
            id="an island under its sea",
        ),
    ],
)
def test_a_province_that_is_not_painted_is_still_drawn(change):
    art, _ = redrawn(change)
    x, y = art["provinces"]["Ely"]["unit"]
    assert 660 < x < 780 and 50 < y < 150


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (('id="MapLayer"', 'id="Picture"'), "lacks the shapes"),
        (('href="#isle"', 'href="#_ely"'), "made of itself"),
        (("translate(151,181)", "translate(1cm,2%)"), "transform cannot be read"),
        (("m0 181h149", "m0 1e99h149"), "cannot be read"),
    ],
)
def test_a_map_that_cannot_be_used_gives_way_to_a_diagram(change, why):
    art, said = redrawn(change)
    assert art is None and why in said and "diagram" in said


def test_magnifying_enlarges_a_small_province_and_keeps_the_frame():
    small = shapely.box(100, 100, 140, 140).segmentize(4)
    grow = magnifier([small], (1000, 600), wanted=6400)
    assert 2 * small.area < shapely.transform(small, grow).area < 6400
    frame = np.array([[0.0, 120], [120, 0], [1000, 600]])
    assert grow(frame)[[0, 1, 2, 2], [0, 1, 0, 1]] == pytest.approx([0, 0, 1000, 600])


def test_forty_powers_are_told_apart_in_colour_and_in_black():
    standard = json.loads(Assets().read("maps/standard/style.json"))["powers"]
    powers = ["Albion", *standard, *(f"A{n}" for n in range(32))]
    for a, b in combinations(plain_style("", powers, standard)["powers"].values(), 2):
        assert a["letter"] != b["letter"] and a["tint"] != b["tint"]
        assert (a["hatching"], a["hatching_width"]) != (b["hatching"], b["hatching_width"])


PACKS = sorted(path.parent for path in FOLDER.glob("jdip/*/variants.xml"))


@pytest.mark.slow
@pytest.mark.parametrize("folder", PACKS, ids=lambda folder: folder.name)
def test_every_real_pack_has_a_map_with_each_mark_in_its_province(zine, folder):
    variant = open_pack(folder).xml("variants.xml").root.all("VARIANT")[-1]["name"]
    zine.run("import-board", str(folder), "--variant", variant, "--as", "real")
    board, assets = json.loads(zine.read("maps/real/board.json")), Assets(zine.path)
    art = load_art("real", assets)
    assert not art.is_schematic
    for key, each in art.provinces.items():
        for at in filter(None, (each.unit, each.centre)):
            near = art.terrain.under(at + step for step in (0, 3, -3, 3j, -3j))
            assert key in near or "" in near, key  # an island's own water has no name
    units = board["starting_units"]
    pieces = tuple(Piece(power, *unit.split()) for power in units for unit in units[power])
    assert "Centre" in draw_map(MapScene("real", "", {}, pieces), assets, mono=True)


@pytest.mark.slow
def test_a_large_board_is_printed_across_the_page(zine, monkeypatch):
    monkeypatch.setattr("zine.core.scenes.MOST_PROVINCES_ON_A_SMALL_MAP", 5)
    widths = []

    def drawn(scene, assets, **options):
        if not scene.focus:
            widths.append(options["width"])
        return draw_map(scene, assets, **options)

    monkeypatch.setattr("zine.render.maps.draw_map", drawn)
    zine.run("import-board", str(FEN), "--variant", "Fen", "--as", "fen")
    zine.run("new", "main", "--board", "fen")
    zine.send_orders(North="A Ash-Hoe", South="F Ree/sc-MER")
    zine.run("issue")
    assert widths and min(widths) > 500
    assert "Ashby" in "".join(pages_of((zine / "build/001/issue.pdf").read_bytes()))
