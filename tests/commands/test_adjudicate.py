import re


def test_the_results_include_the_tables(zine):
    zine.add_game("kind: diplomacy\nplayers: {France: Ann}\nrules: diplomat")
    zine.send_orders(France="A Par-Bur")
    shown = zine.run("adjudicate")
    assert re.search(r"(?mi)^France \(Ann\)", shown)
    assert re.search(r"(?m)^  France .*Bre.*Mar.*Par.* 3\b", shown)
