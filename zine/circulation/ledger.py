"""The ledger's lines, and the accounts that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from zine.circulation.readers import Reader, person_key
from zine.circulation.settings import Rates

ISSUE = "issue"  # the entry for a copy that was paid for with money
MOST_ISSUES_AHEAD = 1000


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Entry:
    name: str
    what: str
    amount: int = 0  # to the reader's credit
    free_issues: int = 0
    deposit: int = 0  # the change in what is held for `game`
    game: str = ""
    issue: int | None = None  # whose publishing wrote it


@dataclass(slots=True)
class Account:
    balance: int = 0
    free_issues: int = 0
    issues_paid: int = 0
    deposits: Counter[str] = field(default_factory=Counter)  # by game

    def post(self, entry: Entry) -> None:
        self.balance += entry.amount
        self.free_issues += entry.free_issues
        if entry.what == ISSUE:
            self.issues_paid += 1
        self.deposits[entry.game] += entry.deposit

    def copy_for(self, reader: Reader, rates: Rates) -> Entry:
        """The entry for their next issue. A free issue is used first, and covers postage."""
        if reader.kind != "paid":
            return Entry(reader.name, f"{reader.kind} copy")
        if self.free_issues > 0:
            return Entry(reader.name, "free issue", free_issues=-1)
        postage = rates.overseas if reader.is_overseas and reader.on_paper else 0
        return Entry(reader.name, ISSUE, -rates.charge(self.issues_paid) - postage)

    def issues_left(self, reader: Reader, rates: Rates) -> int | None:
        """None if their subscription has no end."""
        has_cost = rates.price or (reader.is_overseas and rates.overseas)
        if reader.kind != "paid" or not has_cost:
            return None
        trial = Account(self.balance, self.free_issues, self.issues_paid)
        for left in range(MOST_ISSUES_AHEAD):
            entry = trial.copy_for(reader, rates)
            trial.post(entry)
            if entry.amount and trial.balance < 0:
                return left
        return None


class Ledger:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.accounts: dict[str, Account] = defaultdict(Account)
        self.names: dict[str, str] = {}
        for entry in entries:
            self.post(entry)

    def post(self, entry: Entry) -> None:
        self.names[key := person_key(entry.name)] = entry.name
        self.accounts[key].post(entry)

    def account(self, name: str) -> Account:
        return self.accounts[person_key(name)]
