"""A real SMTP server on this computer. Tests get it from the fixture `mail_server`."""

import asyncio
import threading
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP
from django.utils import timezone

from pathloom.web.mail_settings import MailServer
from pathloom.web.notices.api import deliver_mail

HANG_UP = "hang up"


class LocalServer:
    def __init__(self):
        self.messages = []  # each an email.message.EmailMessage: see ["To"], ["Subject"] and .get_content()
        self.replies = {}  # to a sender's or a recipient's address, in place of "250 OK"; HANG_UP drops the line
        self.port = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()

    def named(self, security="none", **more):
        return MailServer("127.0.0.1", self.port, security, "Pathloom <portal@example.edu>", **more)

    def start(self, ssl=None, **options):
        """On the same port as before. The options are those of aiosmtpd's SMTP."""

        def session():
            return SMTP(self, hostname="localhost", loop=self._loop, **options)

        self._listener = self._run(self._loop.create_server(session, "127.0.0.1", self.port, ssl=ssl))
        self.port = self._listener.sockets[0].getsockname()[1]

    def stop(self):
        async def stop():
            self._listener.close()
            sessions = asyncio.all_tasks() - {asyncio.current_task()}
            for session in sessions:
                session.cancel()
            await asyncio.gather(*sessions, return_exceptions=True)

        self._run(stop())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def deliver(self, now=None):
        """Run one round of the outbox, as the worker does, and give the messages that it brought."""
        before = len(self.messages)
        deliver_mail(now or timezone.now())
        return self.messages[before:]

    def texts_to(self, address):
        """All that an address has been sent, after one more round."""
        self.deliver()
        return [each.get_content() for each in self.messages if each["To"] == address]

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def handle_MAIL(self, server, session, envelope, address, options):
        if address not in self.replies:
            envelope.mail_from = address
        return self.replies.get(address, "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.replies:
            envelope.rcpt_tos.append(address)
        elif self.replies[address] == HANG_UP:
            server.transport.abort()
        return self.replies.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        message = message_from_bytes(envelope.content.replace(b"\r\n", b"\n"), policy=policy.default)
        message.recipients = envelope.rcpt_tos
        self.messages.append(message)
        return "250 OK"
