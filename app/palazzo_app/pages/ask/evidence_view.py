"""A question's passages, in a card for each conversation. Those that matter less are folded away."""

import re
from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from palazzo.api.searches import Hit
from palazzo_app.pages.ask.linked_text import LinkedText
from palazzo_app.pages.ask.markup import passages_html
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, Button, ElidedLabel, Label, card, clear, column, row


class EvidenceView(QWidget):
    opened = Signal(int)  # A passage's number.

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[int] = []
        self._evidence: list[Hit] = []
        self._first: Collection[int] = ()
        self._shows_all, self._is_numbered, self._caption = False, False, ""
        self._cards = column(spacing=10)
        self.caption = Label(look="caption")
        self.more = Button("", self._toggle, "link")
        self.setLayout(column(self.caption, self._cards, row(self.more, STRETCH)))

    def show_evidence(self, evidence: list[Hit], first: Collection[int], caption: str, *, is_numbered: bool) -> None:
        """`first` has the numbers of the passages that are shown unasked."""
        self._evidence, self._first, self._caption = evidence, first, caption
        self._is_numbered = is_numbered
        self.refresh()

    def refresh(self) -> None:
        numbered = [each for each in enumerate(self._evidence, 1) if self._shows_all or each[0] in self._first]
        self.shown = [number for number, _ in numbered]
        clear(self._cards)
        for _, group in groupby(numbered, key=lambda each: each[1].room_id):
            self._cards.addWidget(self._card(list(group)))
        self.caption.show_text(
            self.tr("All excerpts, oldest first") if self._shows_all else self._caption * bool(numbered)
        )
        folded = len(self._evidence) - len(self._first)
        more = self.tr("Show all {0} excerpts") if self._first else self.tr("Show the nearest excerpts")
        self.more.setText(self.tr("Show fewer") if self._shows_all else more.format(len(self._evidence)))
        self.more.setVisible(folded > 0)

    def _toggle(self) -> None:
        self._shows_all = not self._shows_all
        self.refresh()

    def _card(self, numbered: list[tuple[int, Hit]]) -> QWidget:
        first = numbered[0][1]
        day = formatting.day(first.authored_at)
        title = ElidedLabel(first.room, "strong")
        where = Label("  ·  ".join(filter(None, (formatting.wing_name(first.wing, 24), day))), "small")
        text = LinkedText(self.tr("Excerpts from “{0}”").format(formatting.one_line(first.room, 60)))
        text.show_html(
            passages_html(
                (number, hit, f"[{number}] " * self._is_numbered + self._speaker(hit, day)) for number, hit in numbered
            )
        )
        if words := {word for _, hit in numbered for word in marked_words(hit)}:
            text.mark(re.compile("|".join(map(_whole, sorted(words, key=len, reverse=True)))))
        text.opened.connect(self.opened)
        return card(row(title, where, grow=title), text)

    def _speaker(self, hit: Hit, rooms_day: str) -> str:
        day = formatting.day(hit.authored_at)
        kind = formatting.kind_name(hit.kind) if hit.kind != "speech" else ""
        version = "" if hit.current else self.tr("Another version")
        return "  ·  ".join(
            filter(None, (formatting.one_line(hit.speaker, 60), day * (day != rooms_day), kind, version))
        )


def marked_words(hit: Hit) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hit.text[start:end] for start, end in hit.highlights))


def _whole(word: str) -> str:
    return rf"\b{re.escape(word)}\b" if word.isascii() else re.escape(word)
