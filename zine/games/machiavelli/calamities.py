"""Famine, plague, and what follows the death of a prince."""

from collections.abc import Collection

from zine.games.machiavelli.chronicle import Chronicle
from zine.games.machiavelli.realm import held_by

# The highest die on which a province rebels, by whether it is home and whether it has a unit.
_UNREST = {(True, True): 1, (True, False): 2, (False, True): 3, (False, False): 5}


def _struck(book: Chronicle, calamity: str) -> list[str]:
    land = book.realm.land
    table, severity = land.calamities[calamity], land.severity[sum(book.roll(calamity, 2))]
    struck: list[str | None] = []
    if severity in ("row", "both"):
        struck += table[str(sum(book.roll(f"{calamity} row", 2)))]
    if severity in ("column", "both"):
        column = sum(book.roll(f"{calamity} column", 2)) - 2
        struck += [row[column] for row in table.values()]
    provinces = sorted({*filter(None, struck)})
    for province in provinces:
        book.tell(calamity, place=province)
    return provinces


def foretell_famine(book: Chronicle) -> None:
    book.realm.famine = {*_struck(book, "famine")}


def starve(book: Chronicle) -> None:
    _kill(book, sorted(book.realm.famine), "starves")
    book.realm.famine = set()


def spread_plague(book: Chronicle) -> None:
    _kill(book, _struck(book, "plague"), "sickens")


def _kill(book: Chronicle, provinces: Collection[str], verb: str) -> None:
    for unit in [unit for province in provinces for unit in book.realm.units_in(province)]:
        book.remove(unit, verb)
    book.realm.update_control()


def mourn(book: Chronicle, victims: Collection[str]) -> None:
    """Sieges end, besieged garrisons give up, and provinces rise."""
    realm = book.realm
    for province in sorted(realm.sieges):
        garrison, besieger = realm.garrison(province), realm.units[province].power
        if besieger in victims:
            realm.sieges.remove(province)
        elif garrison and garrison.power in victims:
            book.remove(garrison, "surrenders", besieger)
    realm.update_control()
    for victim in sorted(victims):
        for province in held_by(realm.provinces, victim):
            has_unit = any(unit.power == victim for unit in realm.units_in(province))
            (die,) = book.roll(f"unrest {province}")
            seized = realm.seized_by_rebels(province) - realm.rebellions
            if seized and die <= _UNREST[realm.is_home(province, victim), has_unit]:
                realm.rebellions |= seized
                book.tell("rises", victim, province)
