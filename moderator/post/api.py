"""Chat, the deadline and alerts, for programs and pages."""

from typing import Annotated

from django.db import transaction
from msgspec import Meta, Struct

from blindplay.web.api import Number, Text, operation
from moderator.access import SeatEndpoint, TeamEndpoint
from moderator.post import chat, clock, contacts


class ChannelList(Struct):
    channels: list[chat.Channel]


class MessageQuery(Struct, forbid_unknown_fields=True):
    before: Number | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class MessagePage(Struct):
    messages: list[chat.ChatMessage]
    more: bool


class NewMessage(Struct, forbid_unknown_fields=True):
    """`text` holds at most 2,000 characters. `key` makes it safe to send again."""

    text: str
    key: Text | None = None


class ReadUpTo(Struct, forbid_unknown_fields=True):
    number: Number


class DeadlineChange(Struct, forbid_unknown_fields=True):
    """`hours` is for a turn, and 0 for no deadline."""

    hours: clock.Hours | None = None
    paused: bool | None = None


class Addresses(Struct, forbid_unknown_fields=True):
    """An empty one is removed, and one left out stays as it is."""

    email: Text | None = None
    webhook: Text | None = None


class Channels(SeatEndpoint):
    @operation(ChannelList)
    def get(self) -> ChannelList:
        """The channels that your seat reads."""
        return ChannelList(chat.channels(self.caller))


class Messages(SeatEndpoint):
    @operation(MessagePage)
    def get(self, channel: str, query: MessageQuery) -> MessagePage:
        """A channel's messages, newest first."""
        found = chat.messages(self.caller, channel, query.before, query.limit + 1)
        return MessagePage(found[: query.limit], more=len(found) > query.limit)

    @operation(chat.ChatMessage)
    def post(self, channel: str, body: NewMessage) -> chat.ChatMessage:
        """Send a message. It cannot be taken back."""
        return chat.say(self.caller, channel, body.text, body.key or None)


class ReadMessages(SeatEndpoint):
    @operation(None)
    def post(self, channel: str, body: ReadUpTo) -> None:
        """Mark a channel as read up to a message, for your seat alone."""
        chat.mark_read(self.caller, channel, body.number)


class TheClock(SeatEndpoint):
    @operation(clock.Deadline)
    def get(self) -> clock.Deadline:
        """The deadline of whoever the game is waiting for."""
        return clock.read(self.caller.game)

    @operation(clock.Deadline)
    def post(self, body: DeadlineChange) -> clock.Deadline:
        """Change, pause or resume it. For the moderator; in a sealed game for the teams, who must agree on `hours`."""
        clock.change(self.caller, body.hours, body.paused)
        return clock.read(self.caller.game)


class Alerts(TeamEndpoint):
    @operation(contacts.Recipients)
    def get(self) -> contacts.Recipients:
        """Where your seat is told that it is its turn."""
        return contacts.read(self.caller)

    @operation(contacts.Recipients)
    def post(self, body: Addresses) -> contacts.Recipients:
        """Set your seat's e-mail address or webhook."""
        with transaction.atomic():
            for means, text in ((contacts.EMAIL, body.email), (contacts.WEBHOOK, body.webhook)):
                if text is not None:
                    contacts.write(self.caller, means, text)
        return contacts.read(self.caller)
