"""Sending alerts, in threads of their own so that no order waits for one."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from threading import Thread

from django.db import connections
from django.utils import timezone

from moderator.models import Contact
from moderator.post import clock, mail, webhook
from moderator.post.contacts import EMAIL, WEBHOOK
from moderator.post.letters import Undelivered

REST_SECONDS = 1.0
RETRY_MINUTES = (2, 10, 60, 240)
SENDERS = {EMAIL: mail.send, WEBHOOK: webhook.send}

logger = logging.getLogger(__name__)


def start() -> None:
    """Each means has a thread, so that one that hangs does not hold up the other."""
    if mail.is_offered() or webhook.is_offered():
        for chore in (clock.remind, *(partial(deliver, means) for means in SENDERS)):
            Thread(target=_repeat, args=[chore], daemon=True).start()


def deliver(means: str) -> None:
    """Makes one attempt at each alert that is due."""
    due = Contact.objects.filter(means=means, send_at__lte=timezone.now()).order_by("send_at")
    while contact := due.select_related("seat__game").defer("seat__game__setup").first():
        _attempt(contact)


def _attempt(contact: Contact) -> None:
    """The retry is booked first. That keeps other processes off the alert, and covers the death of this one."""
    attempts, pauses = contact.attempts + 1, RETRY_MINUTES[contact.attempts :]
    retry = timezone.now() + timedelta(minutes=pauses[0]) if pauses else None
    row = Contact.objects.filter(id=contact.id)
    if not row.filter(send_at=contact.send_at).update(send_at=retry, attempts=attempts):
        return
    failure, finished = None, True
    try:
        SENDERS[contact.means](contact)
    except Undelivered as error:
        logger.warning("An alert by %s was not delivered. %s %r", contact.means, error, error.__cause__)
        failure, finished = str(error), error.lasting
    row.update(failure=failure)
    if finished:
        row.filter(send_at=retry).update(send_at=None)  # unless a newer alert has taken its place


def _repeat(chore: Callable[[], None]) -> None:
    while True:
        try:
            chore()
        except Exception:  # the database may be down, and alerts must go on when it is back
            logger.exception("Alerts are held up")
        finally:
            connections.close_all()
        time.sleep(REST_SECONDS)
