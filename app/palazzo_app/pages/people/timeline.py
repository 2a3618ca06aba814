"""Facts in rows, each with a bar for the time in which it holds, on one scale."""

import math
import time
from contextlib import suppress
from datetime import UTC, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from palazzo.api.facts import SourcedFact, Validity, span
from palazzo_app.widgets import formatting
from palazzo_app.widgets.link_list import PADDING, Caption, LinkList, dotted, draw_line
from palazzo_app.widgets.theme import colours, scaled_length

WORDS_SHARE = 0.56
BAR_HEIGHT = 8
FADE = 26
YEAR = 365.25 * 86400
LABEL_WIDTH = 56


def when(window: Validity) -> str:
    first, last = _formatted_date(window.valid_from), _formatted_date(window.valid_to)
    if first and last:
        return f"{first} – {last}"
    if last:
        return QCoreApplication.translate("Facts", "Until {0}").format(last)
    if window.starts > time.time():
        return QCoreApplication.translate("Facts", "From {0}").format(first)
    if first:
        return QCoreApplication.translate("Facts", "Since {0}").format(first)
    return QCoreApplication.translate("Facts", "No dates")


class Timeline(LinkList):
    """The list of facts. It emits `opened` on Enter, and on a click on a fact's source."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.translate("Facts", "Facts"), _caption, marks_choice=True)
        self.first, self.last = 0.0, 1.0
        self.itemClicked.disconnect()
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_facts(self, facts: list[SourcedFact], *, keep_place: bool) -> None:
        first, last = span(facts, time.time())
        margin = max(last - first, 2 * YEAR) * 0.14
        self.first, self.last = min(first, last - 2 * YEAR) - margin, last + margin
        self.show_things(facts, keep_place=keep_place)

    def place_of(self, moment: float) -> float:
        right = self.viewport().width() - PADDING
        left = right * WORDS_SHARE + PADDING
        return left + (right - left) * max(0, min((moment - self.first) / (self.last - self.first), 1))

    def source_box(self, row: int) -> QRect:
        """Where the link to a fact's source is. Empty if it has no conversation to open."""
        if row < 0 or not self.things[row].room_id:
            return QRect()
        box = self.visualItemRect(self.item(row))
        return self._source_box(box.adjusted(PADDING, 7, -PADDING, -7), self.things[row])

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        fact, shades, now = self.things[row], colours(), time.time()
        top = QRect(box.left(), box.top(), round(box.width() * WORDS_SHARE), self.line)
        is_over = fact.window.ends <= now
        draw_line(painter, top, self.captions[row].title, self.title_font, shades.muted if is_over else shades.text)
        draw_line(painter, top.translated(0, self.line), when(fact.window), self.small_font, shades.muted)
        colour = shades.accent if fact.room_id else shades.muted
        draw_line(painter, self._source_box(box, fact), _source(fact), self.small_font, colour)
        painter.setPen(QPen(QColor(shades.strong_line), 1))
        painter.drawLine(round(self.place_of(now)), box.top() - 7, round(self.place_of(now)), box.bottom() + 7)
        self._paint_bar(painter, box.center().y(), fact.window, now)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self._is_on_source(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_source(point := event.position().toPoint()):
            self.opened.emit(self.things[self.indexAt(point).row()])

    def _is_on_source(self, point: QPoint) -> bool:
        return self.source_box(self.indexAt(point).row()).contains(point)

    def _source_box(self, box: QRect, fact: SourcedFact) -> QRect:
        metrics = QFontMetrics(self.small_font)
        taken = metrics.horizontalAdvance(when(fact.window)) + PADDING
        width = min(metrics.horizontalAdvance(_source(fact)) + 2, round(box.width() * WORDS_SHARE) - taken)
        return QRect(box.left() + taken, box.top() + self.line, max(width, 0), self.line)

    def _paint_bar(self, painter: QPainter, middle: int, window: Validity, now: float) -> None:
        shades, left = colours(), self.place_of(window.starts)
        bar = QRectF(left, middle - BAR_HEIGHT / 2, max(self.place_of(window.ends) - left, BAR_HEIGHT), BAR_HEIGHT)
        colour = QColor(shades.strong_line if window.ends <= now else shades.accent)
        colour.setAlphaF(0.45 if now < window.starts else 1)
        faded, edge = QColor(colour), min(FADE / bar.width(), 0.49)
        faded.setAlpha(0)
        fill = QLinearGradient(bar.left(), 0, bar.right(), 0)
        opening, closing = (colour if math.isfinite(at) else faded for at in (window.starts, window.ends))
        for at, shade in ((0, opening), (edge, colour), (1 - edge, colour), (1, closing)):
            fill.setColorAt(at, shade)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(bar, BAR_HEIGHT / 2, BAR_HEIGHT / 2)


class Scale(QWidget):
    """The years above a timeline."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.setFixedHeight(timeline.line + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline, shades = self._timeline, colours()
        first, last = (max(1, min(1970 + int(at // YEAR), 9998)) for at in (timeline.first, timeline.last))
        width = max(timeline.place_of(math.inf) - timeline.place_of(-math.inf), scaled_length(LABEL_WIDTH))
        least = (last - first) * scaled_length(LABEL_WIDTH) / width
        step = next((step for step in (1, 2, 5, 10, 20, 50, 100, 500, 1000) if step >= least), 5000)
        today = timeline.place_of(time.time())
        marks = [(today, self.tr("Now"), shades.accent)]
        for year in range(first + step - first % step, last + 1, step):
            x = timeline.place_of(datetime(year, 1, 1, tzinfo=UTC).timestamp())
            if abs(x - today) > scaled_length(LABEL_WIDTH) * 0.65:
                marks.append((x, str(year), shades.muted))
        with QPainter(self) as painter:
            for x, words, colour in marks:
                box = QRect(round(x) - scaled_length(LABEL_WIDTH) // 2, 0, scaled_length(LABEL_WIDTH), timeline.line)
                draw_line(painter, box, words, timeline.small_font, colour, Qt.AlignmentFlag.AlignHCenter)
                painter.drawLine(round(x), timeline.line + 1, round(x), self.height())


def _caption(fact: SourcedFact) -> Caption:
    parts = (formatting.one_line(part, 100) for part in (fact.subject, fact.predicate, fact.object))
    return Caption(" ".join(parts), dotted(when(fact.window), _source(fact)))


def _source(fact: SourcedFact) -> str:
    source = formatting.one_line(fact.source or "", 80)
    if fact.room_id:
        source = QCoreApplication.translate("Facts", "From “{0}”").format(source)
    by = QCoreApplication.translate("Facts", "Added by {0}").format(formatting.one_line(fact.added_by or "", 40))
    return dotted(by if fact.added_by else "", source)


def _formatted_date(given: str | None) -> str:
    """A date as precisely as it was given, down to the day."""
    for pattern, shown in (("yyyy-M", formatting.month_pattern(short=True)), ("yyyy-M-d", formatting.day_pattern())):
        if (day := QDate.fromString((given or "").replace("/", "-"), pattern)).isValid():
            return QLocale().toString(day, shown)
    with suppress(ValueError, OverflowError, OSError):
        return formatting.day(given)
    return formatting.one_line(given or "", 40)
