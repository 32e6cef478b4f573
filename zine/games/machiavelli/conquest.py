"""Home countries won and lost, elimination, and victory."""

from zine.games.machiavelli.chronicle import Chronicle
from zine.games.machiavelli.realm import Realm, held_by

BASIC_CITIES, BASIC_FOREIGN = 12, 6
GOALS = {False: (15, 2), True: (23, 3)}  # cities and home countries, by `ultimate_victory`


def settle_countries(book: Chronicle) -> None:
    realm, living = book.realm, book.realm.living
    for country, homeland in realm.land.homelands.items():
        holders = {realm.provinces.get(each, "") for each in homeland}
        holders |= {realm.cities.get(each, "") for each in homeland if each in realm.land.cities}
        before = realm.countries.get(country, "")
        if len(holders) == 1 and (conqueror := min(holders)) not in ("", before):
            realm.countries[country] = conqueror
            book.tell("regains" if conqueror == country else "conquers", conqueror, other=country)
        elif before and before not in holders:
            del realm.countries[country]
            book.tell("forfeits", before, other=country)
    for power in (each for each in living if not _seated_in(realm, each)):
        _eliminate(book, power)
    realm.update_control()


def _seated_in(realm: Realm, power: str) -> set[str]:
    """The home countries that it holds, and has a city in."""
    homes = {realm.land.home_of(city) for city in held_by(realm.cities, power)}
    return homes.intersection(held_by(realm.countries, power))


def _eliminate(book: Chronicle, power: str) -> None:
    realm = book.realm
    for unit in realm.units_of(power):
        del realm.units[unit.province]
    for province in held_by(realm.provinces, power):
        realm.end_rebellion(province)
    for control in (realm.provinces, realm.cities, realm.countries):
        for each in held_by(control, power):
            del control[each]
    book.pay(power, -realm.treasury[power], "Lost with the state")
    realm.loans.pop(power, None)
    book.tell("falls", power)


def winners(realm: Realm) -> list[str]:
    """Among several, the most cities win, and equals share."""

    def has_won(power: str) -> bool:
        cities = {*held_by(realm.cities, power)}
        if realm.rules.has_money:
            least, countries = GOALS[realm.rules.ultimate_victory]
            return len(cities) >= least and len(_seated_in(realm, power)) >= countries
        homes = {*realm.land.board.homes[power]}
        return (
            len(cities) >= BASIC_CITIES and homes <= cities and len(cities - homes) >= BASIC_FOREIGN
        )

    counts = {power: len(held_by(realm.cities, power)) for power in realm.living if has_won(power)}
    return [power for power in counts if counts[power] == max(counts.values())]
