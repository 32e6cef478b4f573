"""What readers may know of an issue's rounds. No standing order is ever written here."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from zine.core.blocks import OrderLine
from zine.games.rail_baron.empire import Baron
from zine.games.rail_baron.network import Step

Head = Literal["Payoffs", "Fees in", "Fees out", "Deals", "Rovers"]


class Deed(NamedTuple):
    verb: str
    baron: str
    what: str = ""  # a city, a railroad or a train
    other: str = ""  # a second baron, or the city where a trip began
    amount: int = 0


@dataclass(slots=True)
class Logbook:
    lines: dict[str, list[OrderLine]] = field(default_factory=lambda: defaultdict(list))
    journeys: dict[str, list[Step]] = field(default_factory=lambda: defaultdict(list))
    accounts: dict[str, Counter[Head]] = field(default_factory=lambda: defaultdict(Counter))
    deeds: list[Deed] = field(default_factory=list)

    def write(self, baron: Baron, text: str) -> None:
        self.lines[baron.name].append(OrderLine(text))

    def note(self, baron: Baron, words: str) -> None:
        """Beside the baron's last line."""
        last = self.lines[baron.name].pop()
        self.lines[baron.name].append(
            OrderLine(last.text, note="; ".join(filter(None, (last.note, words))))
        )

    def credit(self, baron: Baron, amount: int, head: Head) -> None:
        """Every dollar that a baron gains or loses passes here."""
        baron.cash += amount
        self.accounts[baron.name][head] += amount


def dollars(amount: int) -> str:
    return f"${amount:,}"
