"""Sorts news by the part of the board where it happened."""

from collections.abc import Sequence

from zine.games.diplomacy.correspondent.news import News
from zine.movement.board.gazetteer import Gazetteer

_NEAR = 2  # steps from the chief news of a theatre that has no name
# Within one province: who turned on whom, then the fight, and then what came of it.
_SEQUENCE = dict.fromkeys(("stab", "rupture", "trespass", "new war", "offensive"), -1)
_SEQUENCE |= {"broken convoy": 1, "retreat": 1, "disbanding": 1, "capture": 2}
_OF_SEVERAL_PLACES = _SEQUENCE.keys() - {"trespass", "disbanding"}


def by_theatre(news: Sequence[News], gazetteer: Gazetteer) -> list[list[News]]:
    """`news` is in order of weight, and so are the theatres."""
    theatres: list[list[News]] = []
    for each in news:
        near = (its for its in theatres if _is_near(each.province, its[0].province, gazetteer))
        if theatre := next(near, None):
            theatre.append(each)
        else:
            theatres.append([each])
    return [*map(_in_sequence, theatres)]


def _is_near(province: str, chief: str, gazetteer: Gazetteer) -> bool:
    names = gazetteer.theatres
    if province in names or chief in names:
        return names.get(province) == names.get(chief)
    return gazetteer.board.distance(province, [chief]) <= _NEAR


def _in_sequence(news: Sequence[News]) -> list[News]:
    """A capture comes after every battle for its centres, and a stab before them."""
    groups: list[list[News]] = []
    for each in news:
        joined = [group for group in groups if any(_places(each) & _places(e) for e in group)]
        if joined:
            joined[0] += [*(other for group in joined[1:] for other in group), each]
            groups = [group for group in groups if group not in joined[1:]]
        else:
            groups.append([each])
    return [e for group in groups for e in sorted(group, key=lambda e: _SEQUENCE.get(e.kind, 0))]


def _places(news: News) -> set[str]:
    return set(news.ground) if news.kind in _OF_SEVERAL_PLACES else {news.province}
