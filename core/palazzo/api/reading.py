"""`palace.reading`: conversations as they looked, to show, print or save."""

from palazzo.api.part import Part, reads
from palazzo.exporting.reading import markdown_html, maths, messages, page, saving
from palazzo.exporting.reading.markdown_html import Finish, Form
from palazzo.exporting.reading.messages import Shown, ShownRoom, absence
from palazzo.exporting.reading.page import PageStyle, sources_html
from palazzo.exporting.reading.plain_text import to_plain_text

__all__ = [
    "Finish",
    "Form",
    "PageStyle",
    "Reading",
    "Shown",
    "ShownRoom",
    "absence",
    "markdown_html",
    "maths",
    "sources_html",
    "to_plain_text",
]


class Reading(Part):
    room = reads(messages.shown_room)
    page = reads(page.page)
    pieces = reads(saving.pieces)
    save = reads(saving.save)
