"""A province is an abbreviation: `Spa`. A place is a province with a fleet's coast: `Spa/nc`."""


def province_of(place: str) -> str:
    return place.partition("/")[0]
