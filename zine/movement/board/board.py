"""A board's provinces and borders, from `maps/<name>/board.json`."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal

from zine.core.assets import Assets
from zine.core.places import province_of
from zine.core.problems import Problem, has_errors
from zine.core.variants import board_file, folder_of, variant_of
from zine.core.words import name_key
from zine.movement.board.borders import Border
from zine.movement.board.units import ARMY, FLEET, GARRISON, Unit, unit_from

Builds = Literal["home", "any owned", "any if home owned"]


class BoardError(ValueError):
    """A board that is missing, or whose file cannot be used."""

    def __init__(self, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)  # each fault, at its own file and line


@dataclass(frozen=True, slots=True)
class Province:
    id: str  # "StP"
    name: str  # "St. Petersburg"
    kind: Literal["land", "coast", "sea"]
    center: bool
    home: str | None  # the power that may build here
    coasts: tuple[str, ...]  # only where there are several
    aliases: tuple[str, ...]
    convoys: bool = False  # a coast on which a fleet convoys as if at sea


@dataclass(frozen=True, eq=False)
class Board:
    name: str  # its folder under maps/, and any variant: "standard+Chaos"
    first_year: int
    centers_to_win: int
    powers: tuple[str, ...]
    provinces: Mapping[str, Province]
    # For every unit that could stand on the board, by its label: each province that it can
    # move to, with the places in that province that it can land on.
    reach: Mapping[str, Mapping[str, tuple[str, ...]]]
    starting_units: tuple[Unit, ...]
    ambiguous: Mapping[str, tuple[str, ...]]  # "Liv" is Lvn or Lvp
    assets: Assets = field(default_factory=Assets)  # where its other files are
    warnings: tuple[Problem, ...] = ()
    first_season: str = "Spring"  # or "Winter", for a game that begins with builds
    starting_owners: Mapping[str, str] = field(default_factory=dict)  # centre to power
    builds: Builds = "home"
    inactive_powers: tuple[str, ...] = ()  # among `powers`, but nobody plays them
    borders: tuple[Border, ...] = ()

    @cached_property
    def active_powers(self) -> tuple[str, ...]:
        return tuple(power for power in self.powers if power not in self.inactive_powers)

    @cached_property
    def centers(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.provinces.values() if each.center)

    @cached_property
    def homes(self) -> Mapping[str, tuple[str, ...]]:
        """Each power's home centres."""
        return {
            power: tuple(each for each in self.centers if self.provinces[each].home == power)
            for power in self.powers
        }

    @cached_property
    def seas(self) -> frozenset[str]:
        return frozenset(each.id for each in self.provinces.values() if each.kind == "sea")

    @cached_property
    def convoying_coasts(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.provinces.values() if each.convoys)

    def carriers(self, units: Mapping[str, Unit]) -> frozenset[str]:
        """The provinces with a fleet that is able to convoy."""
        at_sea = self.seas.intersection(units)
        if not self.convoying_coasts:
            return at_sea
        return at_sea | {p for p in self.convoying_coasts if p in units and units[p].kind == FLEET}

    def starting_strength(self, power: str) -> int:
        return [*self.starting_owners.values()].count(power)

    def building_sites(self, power: str) -> tuple[str, ...]:
        """The centres that a power might ever build in."""
        return self.homes.get(power, ()) if self.builds == "home" else self.centers

    def is_difficult(self, unit: Unit, province: str) -> bool:
        return any(each.is_difficult and each.is_crossed(unit, province) for each in self.borders)

    @cached_property
    def has_garrisons(self) -> bool:
        return any(label.startswith(GARRISON) for label in self.reach)

    @cached_property
    def waters(self) -> Mapping[str, frozenset[str]]:
        """Each province's neighbours along a coast or across the sea."""
        return self._borders(label for label in self.reach if label.startswith(FLEET))

    @cached_property
    def neighbours(self) -> Mapping[str, frozenset[str]]:
        """Each province's neighbours, by land and sea alike."""
        return self._borders(label for label in self.reach if not label.startswith(GARRISON))

    def _borders(self, labels: Iterable[str]) -> dict[str, frozenset[str]]:
        borders = dict.fromkeys(self.provinces, frozenset[str]())
        for label in labels:
            borders[province_of(label.partition(" ")[2])] |= frozenset(self.reach[label])
        return borders

    def power_named(self, name: str) -> str | None:
        key = name_key(name)
        return next((power for power in self.powers if name_key(power) == key), None)

    def distance(self, start: str, goals: Iterable[str]) -> int:
        """Steps over land and sea alike to the nearest goal; more than any if there is none."""
        wanted, seen, edge, steps = set(goals), {start}, {start}, 0
        while edge and edge.isdisjoint(wanted):
            edge = {far for near in edge for far in self.neighbours[near]} - seen
            seen |= edge
            steps += 1
        return steps if edge else len(self.provinces)


def load_board(name: str = "standard", assets: Assets | None = None) -> Board:
    """A board with any file of the zine's own is checked first. Raises BoardError."""
    folder, assets = folder_of(name), assets or Assets()
    if not assets.find(file := f"maps/{folder}/board.json"):
        raise BoardError(f'there is no board called "{name}": {file} is missing')
    if not (assets.zine_folder and (assets.zine_folder / file).parent.is_dir()):
        return _parse(name, board_file(name, "board", assets) or b"", Assets(), ())
    from zine.movement.board.folder import folder_problems, variant_problems

    if has_errors(problems := folder_problems(folder, assets)):
        raise BoardError("\n".join(map(str, problems)), problems)
    text = board_file(name, "board", assets) or b""
    if variant_of(name) and (faults := variant_problems(text)):
        raise BoardError(f"{variant_of(name)} does not fit your own {file}: {faults[0].message}")
    return _parse(name, text, assets, problems)


@lru_cache(maxsize=16)
def _parse(name: str, text: bytes, assets: Assets, warnings: tuple[Problem, ...]) -> Board:
    data = json.loads(text)
    provinces = {key: _province(key, each) for key, each in data["provinces"].items()}
    reach = {
        f"{kind} {place}": _landings(places, provinces)
        for kind, key in ((ARMY, "army_adjacency"), (FLEET, "fleet_adjacency"))
        for place, places in data[key].items()
    }
    for key, each in data["provinces"].items():
        if each.get("city") == "fortified" or each.get("fortress"):
            reach[f"{GARRISON} {key}"] = {key: (key,)}
            reach.setdefault(f"{ARMY} {key}", {})  # Venice has no road
    return Board(
        name=name,
        first_year=int(data["first_phase"].rpartition(" ")[2]),
        centers_to_win=int(data.get("centers_to_win", 0)),
        powers=tuple(data["powers"]),
        provinces=provinces,
        reach=reach,
        starting_units=tuple(
            unit_from(power, label)
            for power, labels in data["starting_units"].items()
            for label in labels
        ),
        ambiguous={
            word: tuple(meanings)
            for word, meanings in data.get("ambiguous_abbreviations", {}).items()
        },
        assets=assets,
        warnings=warnings,
        first_season=data["first_phase"].partition(" ")[0].capitalize(),
        starting_owners=_starting_owners(data, provinces),
        builds=data.get("builds", "home"),
        inactive_powers=tuple(data.get("inactive_powers", ())),
        borders=tuple(map(Border.from_dict, data.get("borders", ()))),
    )


def _starting_owners(data: Mapping[str, Any], provinces: Mapping[str, Province]) -> dict[str, str]:
    if (given := data.get("starting_centers")) is not None:
        return {center: power for power, centers in given.items() for center in centers}
    return {each.id: each.home for each in provinces.values() if each.center and each.home}


def _province(key: str, data: Mapping[str, Any]) -> Province:
    return Province(
        id=key,
        name=data["name"],
        kind=data["kind"],
        center=bool(data.get("center") or data.get("income")),
        home=data.get("home"),
        coasts=tuple(data.get("coasts", ())),
        aliases=tuple(data.get("aliases", ())),
        convoys=bool(data.get("convoys")),
    )


def _landings(
    places: Iterable[str], provinces: Mapping[str, Province]
) -> dict[str, tuple[str, ...]]:
    landings: dict[str, tuple[str, ...]] = {}
    for place in places:
        province = provinces[province_of(place)].id
        landings[province] = (*landings.get(province, ()), place)
    return landings
