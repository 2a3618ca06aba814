"""Two small chats, and what a palace shows of them."""

from tests.exports import START, chatgpt_chat

TRIP = ("Book the train.", "Done.", "And a taxi.", "Booked.")
SOUP = ("Leek soup?", "Simmer it.")


def trip(*more, title="Trip"):
    return chatgpt_chat("trip", *TRIP, *more, title=title)


def soup(*more, title="Soup"):
    return chatgpt_chat("soup", *SOUP, *more, title=title, start=START + 100)


def contents(palace):
    return {(r.wing, r.title): tuple(d.text for d in palace.rooms.drawers(r.room_id)) for r in palace.rooms.list()}
