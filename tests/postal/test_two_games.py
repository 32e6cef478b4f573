import re


def test_a_vacant_seat_of_the_same_name_in_another_game_is_not_the_writers(zine):
    zine.add_game("kind: diplomacy\nplayers: {England: Cy}\n")
    zine.add_game("kind: diplomacy\nplayers: {Italy: Ann}\n", game="diplomacy")
    zine.send_orders(England="Subject: (none)\n\nF Lon-Nth\nF Edi-Nwg\nA Lvp-Yor")
    assert [each for each in zine.adjudicate()["problems"] if each["waits"]] == []


def test_a_doubtful_name_is_offered_only_the_places_within_reach(zine):
    zine.add_game("kind: diplomacy\nplayers: {England: Cy}\n")
    zine.send_orders(England="F Edi-Nor")
    [hint] = [each["hint"] for each in zine.adjudicate()["problems"] if "Nor" in each["message"]]
    assert "for F Edi-Nth or F Edi-Nwg;" in hint


def test_the_war_with_great_news_leads_whatever_its_name(zine, no_typesetting):
    zine.add_game("kind: diplomacy\nplayers: {Italy: Ann}\n", game="alpha")
    zine.add_game("kind: diplomacy\nplayers: {Germany: Bob}\n")
    state = "phase: Fall 1905\nunits: {Germany: [A Bur]}\ncenters: {Germany: [Mun], France: [Par]}"
    zine.write("issues/001/games/main/state.yaml", state)
    zine.send_orders(Germany="A Bur-Par")
    zine.run("issue")
    assert "France" in re.search("headline='(.*?)'", zine.read("build/001/issue.html"))[1]
