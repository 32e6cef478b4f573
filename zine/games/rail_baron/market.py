"""Purchases, fees, forced sales and bankruptcy."""

from collections.abc import Iterator, Mapping
from typing import cast

from zine.games.rail_baron.empire import ENGINES, Baron, Empire
from zine.games.rail_baron.forms import Engine
from zine.games.rail_baron.logbook import Deed, Logbook, dollars
from zine.games.rail_baron.names import ANY
from zine.games.rail_baron.network import network

BID_STEP = 500
Fees = Mapping[Baron | None, int]  # None is the bank


def price_of(item: str) -> int:
    return ENGINES[item] if item in ENGINES else network().railroads[item].price


class Market:
    def __init__(self, empire: Empire, log: Logbook) -> None:
        self._empire, self._log = empire, log

    def shop(self, baron: Baron, owing: int) -> None:
        spare = baron.cash - owing - (baron.orders.on("Keep").amount or 0)
        item = next((each for each in self._wanted(baron) if price_of(each) <= spare), None)
        if item is None:
            return
        self._log.credit(baron, -price_of(item), "Deals")
        self._log.note(baron, f"buys {item}, {dollars(price_of(item))}")
        verb = "upgrades" if item in ENGINES else "buys"
        self._log.deeds.append(Deed(verb, baron.name, item, amount=price_of(item)))
        if item in ENGINES:
            baron.train = cast(Engine, item)
        else:
            self._convey(item, baron)

    def _wanted(self, baron: Baron) -> Iterator[str]:
        unsold = sorted(network().railroads.keys() - self._empire.owners.keys())
        for item in baron.orders.on("Buy").names:
            if item == ANY:
                yield from sorted(unsold, key=lambda each: -price_of(each))
            elif item in unsold or ENGINES.get(item, 0) > ENGINES[baron.train]:
                yield item

    def _convey(self, railroad: str, buyer: Baron | None) -> None:
        were_doubled = self._empire.fees_doubled
        self._empire.convey(railroad, buyer)
        if buyer and self._empire.fees_doubled != were_doubled:
            self._log.deeds.append(Deed("doubles", buyer.name, railroad))

    def settle(self, baron: Baron, fees: Fees) -> None:
        """Creditors are paid in seat order, and the bank last."""
        while baron.cash < sum(fees.values()) and (owned := self._empire.railroads_of(baron)):
            listed = (each for each in baron.orders.on("Sell").names if each in owned)
            self._auction(next(listed, min(owned, key=price_of)), baron)
        baron.is_out = baron.cash < sum(fees.values())
        for creditor in (each for each in (*self._empire.barons, None) if each in fees):
            if paid := min(baron.cash, fees[creditor]):
                self._log.credit(baron, -paid, "Fees out")
                self._log.note(
                    baron, f"pays {creditor.name if creditor else 'bank'} {dollars(paid)}"
                )
            if creditor:
                self._log.credit(creditor, paid, "Fees in")
        if baron.is_out:
            baron.is_declared, baron.destination = False, ""
            self._log.note(baron, "bankrupt")
            self._log.deeds.append(Deed("fails", baron.name, network().dots[baron.dot].near))

    def _auction(self, railroad: str, seller: Baron) -> None:
        living, half = self._empire.living, price_of(railroad) // 2
        place = living.index(seller)
        limits = {
            each: min(each.orders.on("Bid", railroad).amount or 0, each.cash) // BID_STEP * BID_STEP
            for each in (*living[place + 1 :], *living[:place])
        }
        bidders = sorted(
            (each for each in limits if limits[each] >= half), key=lambda b: -limits[b]
        )
        price = min(limits[bidders[0]], limits[bidders[1]] + BID_STEP) if bidders[1:] else half
        buyer = bidders[0] if bidders else None
        self._log.credit(seller, price, "Deals")
        self._log.note(
            seller, f"sells {railroad} to {buyer.name if buyer else 'bank'}, {dollars(price)}"
        )
        self._log.deeds.append(
            Deed("sells", seller.name, railroad, buyer.name if buyer else "", price)
        )
        if buyer:
            self._log.credit(buyer, -price, "Deals")
            self._log.write(buyer, f"Buys {railroad} at auction, {dollars(price)}")
        self._convey(railroad, buyer)
