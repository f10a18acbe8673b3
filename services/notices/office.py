"""The worker's side of notices: who runs each kind of errand."""

import msgspec

from services.notices.mail import Mail
from services.notices.smtp import send_mail
from services.settings import Settings
from services.store.agenda import Errand


class Office:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.runners = {"mail": self._mail}

    async def _mail(self, errand: Errand) -> None:
        await send_mail(self._settings, msgspec.json.decode(errand.body, type=Mail))
