"""Everything about accounts, gathered. It needs a store, and no gateway."""

from domain.receipts import Signer
from services.accounts.access import Access
from services.accounts.addresses import Addresses
from services.accounts.data import PersonalData
from services.accounts.keyring import Keyring
from services.accounts.records import Records
from services.accounts.resting import Resting
from services.accounts.seats import Seats
from services.accounts.sitting import Sitting
from services.limits.throttle import Throttle
from services.play.clock import Now
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.tables import Tables


class Accounts:
    def __init__(self, tables: Tables, signer: Signer, now: Now) -> None:
        link, doors = tables.store.link, Doors(tables, signer, now)
        commands = Commands(tables, signer, now)
        # These limits guard a person rather than the server, so no setting lifts them.
        throttle = Throttle(link, now)
        self.records = Records(link)
        self.seats = Seats(link)
        self.keyring = Keyring(self.records, now)
        self.access = Access(self.records, throttle, now)
        self.addresses = Addresses(tables.store, self.records, throttle, now)
        self.sitting = Sitting(tables, doors, self.seats)
        self.resting = Resting(tables, commands, doors, self.seats, now)
        self.data = PersonalData(tables, commands, doors, self.records, self.seats, now)
