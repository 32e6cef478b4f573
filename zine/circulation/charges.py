"""What publishing one issue writes in the ledger."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zine.circulation.attendance import Attendance, Sitting, how_to_drop
from zine.circulation.ledger import Entry, Ledger
from zine.circulation.money import in_money
from zine.circulation.readers import Reader, person_key
from zine.circulation.settings import Conduct, Rates


class Charges:
    """Posts them to the ledger that it is given, so that it then shows the new balances."""

    def __init__(self, issue: int, ledger: Ledger, readers: Sequence[Reader], rates: Rates) -> None:
        self._issue, self._ledger, self._rates = issue, ledger, rates
        self._readers = {each.key: each for each in readers}
        self.entries: list[Entry] = []

    def post(self, entry: Entry) -> None:
        self.entries.append(replace(entry, issue=self._issue))
        self._ledger.post(entry)

    def for_copies(self) -> None:
        for reader in (each for each in self._readers.values() if each.is_served):
            self.post(self._ledger.account(reader.name).copy_for(reader, self._rates))

    def for_games(self, games: Sequence[Sitting], attendance: Attendance, conduct: Conduct) -> None:
        for game in (game for game in games if game.is_new):
            fee, deposit = self._rates.fee(game.id, game.kind), conduct.deposit
            for player in (p for p in game.players.values() if person_key(p) in self._readers):
                if fee:
                    self.post(Entry(player, "game fee", -fee, game=game.id))
                if deposit and not game.is_follower:
                    self.post(Entry(player, "deposit", -deposit, deposit=deposit, game=game.id))
        for game, seat in attendance.absent:
            held = self._ledger.account(player := game.players[seat]).deposits[game.id]
            if (fine := min(held, conduct.missed_season)) > 0:
                self.post(Entry(player, "missed season", deposit=-fine, game=game.id))
        for game in (game for game in games if game.is_finished):
            for key, name in list(self._ledger.names.items()):
                if (held := self._ledger.accounts[key].deposits[game.id]) > 0:
                    self.post(Entry(name, "deposit returned", held, deposit=-held, game=game.id))

    def proposals(self) -> Iterator[str]:
        for reader in self._readers.values():
            account = self._ledger.account(reader.name)
            if reader.kind == "paid" and account.balance < 0 and account.free_issues <= 0:
                debt = in_money(-account.balance, self._rates.currency)
                yield f"Drop {reader.name}, who owes {debt} with this issue. {how_to_drop(reader)}"
