"""Everything about accounts, gathered."""

from services.accounts.keyring import Keyring
from services.accounts.records import Records
from services.accounts.seats import Seats
from services.play.clock import Now
from services.store.store import Store


class Accounts:
    def __init__(self, store: Store, now: Now) -> None:
        self.records = Records(store.link)
        self.seats = Seats(store.link)
        self.keyring = Keyring(self.records, now)
