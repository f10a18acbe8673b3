"""A real SMTP server of a test's own, which keeps what it is sent."""

import asyncio
import email
import email.policy
import re
import socket
import threading

from aiosmtpd.smtp import SMTP


class MailServer:
    """It runs in a thread, so it serves async tests and browser tests alike.

    with MailServer() as smtp:
        await site.worker(smtp_url=smtp.url)  # and the same for the gateway
        (mail,) = await eventually(lambda: smtp.to("ann@example.org"))
    """

    def __init__(self, **smtp_options):
        self.mails = []
        self.refusals = []
        """Answers for the next recipients, such as "451 Not now"."""
        self.asked = 0
        self._options = smtp_options
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def to(self, address):
        return [mail for mail in self.mails if mail["X-Envelope-To"] == address]

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.asked += 1
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        content = envelope.content.replace(b"\r\n", b"\n")
        mail = email.message_from_bytes(content, policy=email.policy.default)
        mail["X-Envelope-To"] = ", ".join(envelope.rcpt_tos)
        self.mails.append(mail)
        return "250 OK"

    def _run(self):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self):
        def session():
            return SMTP(self, hostname="mail.test", loop=self._loop, **self._options)

        server = await self._loop.create_server(session, sock=self._listener)
        await self._stop.wait()
        server.close()


def links_in(mail):
    return re.findall(r"https?://\S+", mail.get_content())
