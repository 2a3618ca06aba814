"""A year of days, shaded by how many conversations were in use. A day or a month can be chosen."""

from calendar import monthrange
from collections import Counter
from datetime import date, timedelta

from PySide6.QtCore import QDate, QEvent, QLocale, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from palazzo.api.graph import Period
from palazzo_app.pages.home.tiles import blend, conversations
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.formatting import day_pattern, month_pattern
from palazzo_app.widgets.link_list import dotted, draw_line
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.theme import colours, scaled_font, scaled_length

WEEKS = 54
SPARSE_YEAR = 20
LARGEST_DAY = 16
MONTHS_HEIGHT = 20
STRENGTHS = (0.3, 0.5, 0.75, 1.0)

_DAYS_AWAY = {Qt.Key.Key_Left: -7, Qt.Key.Key_Right: 7, Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def period_name(period: Period) -> str:
    return _formatted(period.first, day_pattern() if period.first == period.last else month_pattern())


class Calendar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.days = YearGrid()
        self._year = Label(look="strong")
        self._hint = Label(self.tr("Click a day or a month"), "small")
        self.earlier = Button("", lambda: self._step_year(-1), "quiet", icon="left", name=self.tr("Earlier year"))
        self.later = Button("", lambda: self._step_year(1), "quiet", icon="right", name=self.tr("Later year"))
        top = row(Label(self.tr("Activity"), "caption"), self._hint, STRETCH, self.earlier, self._year, self.later)
        self.setLayout(column(top, self.days, spacing=0))

    def show_activity(self, counts: Counter[date]) -> None:
        self.days.counts = counts
        years = self._years()
        if years and self.days.current_day.year not in years and not self.days.period:
            # The latest year that has something to show, and not one with a stray day or two.
            busy = Counter(day.year for day in counts)
            least = max(busy.values()) / SPARSE_YEAR
            self.days.current_day = max(day for day in counts if busy[day.year] >= least)
        self._step_year(0)

    def _years(self) -> list[int]:
        return sorted({day.year for day in self.days.counts})

    def _step_year(self, direction: int) -> None:
        beyond = [day for day in self.days.counts if (day.year - self.days.current_day.year) * direction > 0]
        if beyond:
            self.days.current_day = min(beyond) if direction > 0 else max(beyond)
        year, years = self.days.current_day.year, self._years()
        self._year.setText(str(year))
        self.earlier.setVisible(len(years) > 1)
        self.later.setVisible(len(years) > 1)
        self.earlier.setEnabled(any(each < year for each in years))
        self.later.setEnabled(any(each > year for each in years))
        self.days.update()


class YearGrid(QWidget):
    period_chosen = Signal(object)  # None if the chosen one was chosen again.

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[date] = Counter()
        self.period: Period | None = None
        self.current_day = date.min  # The day that the keyboard is on. Its year is shown.
        self._first_weekday = QLocale().firstDayOfWeek().value - 1
        self.setAccessibleName(self.tr("Calendar of activity"))
        self.setAccessibleDescription(self.tr("Arrow keys move. Enter chooses the day, and Shift+Enter its month."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def box_of(self, day: date) -> QRectF:
        return _box(day.toordinal() - self._first_cell(), *self._pitch(), scaled_length(MONTHS_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(scaled_length(MONTHS_HEIGHT) + round(7 * self._pitch()[1]) + 2)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            period = self._period_at(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), self._described(period) if period else "", self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (period := self._period_at(event.position())):
            self.current_day = period.first
            self._choose(period)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _DAYS_AWAY:
            first, last = (day.toordinal() for day in self._year())
            self.current_day = date.fromordinal(max(first, min(self.current_day.toordinal() + _DAYS_AWAY[key], last)))
            read_aloud(self, self._described(Period(self.current_day, self.current_day)))
            self.update()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            is_month = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            self._choose(month_of(self.current_day) if is_month else Period(self.current_day, self.current_day))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, (first, last) = colours(), self._year()
        days = [first + timedelta(number) for number in range((last - first).days + 1)]
        most = max(self.counts[day] for day in days)
        batches: dict[float, list[QRectF]] = {}
        first_cell, pitch, top = self._first_cell(), self._pitch(), scaled_length(MONTHS_HEIGHT)
        for day in days:
            strength = STRENGTHS[(self.counts[day] * len(STRENGTHS) - 1) // most] if self.counts[day] else 0
            if self.period and self.period.first.year == first.year and not self.period.holds(day):
                strength *= 0.3
            batches.setdefault(strength, []).append(_box(day.toordinal() - first_cell, *pitch, top))
        with QPainter(self) as painter:
            for month in (month_of(date(first.year, number, 1)) for number in range(1, 13)):
                box = QRect(round(self.box_of(month.first).left()), 0, round(4 * pitch[0]), top)
                colour = shades.accent if month == self.period else shades.muted
                draw_line(painter, box, _formatted(month.first, "MMM"), scaled_font(0.85), colour)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for strength, boxes in batches.items():
                painter.setBrush(blend(shades.hover, shades.accent, strength))
                for each in boxes:
                    painter.drawRoundedRect(each, 2.5, 2.5)
            self._ring_days(painter)

    def _ring_days(self, painter: QPainter) -> None:
        chosen = self.period.first if self.period and self.period.first == self.period.last else None
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for day, colour in ((chosen, colours().current_mark), (self.hasFocus() and self.current_day, colours().text)):
            if day and day.year == self.current_day.year:
                painter.setPen(QPen(QColor(colour), 2))
                painter.drawRoundedRect(self.box_of(day), 2.5, 2.5)

    def _year(self) -> Period:
        return Period(date(self.current_day.year, 1, 1), date(self.current_day.year, 12, 31))

    def _first_cell(self) -> int:
        first = date(self.current_day.year, 1, 1)
        return first.toordinal() - (first.weekday() - self._first_weekday) % 7

    def _pitch(self) -> tuple[float, float]:
        across = max(self.width() - 2, WEEKS) / ((self._year().last.toordinal() - self._first_cell()) // 7 + 1)
        return across, min(self.width() / WEEKS, LARGEST_DAY)

    def _period_at(self, point: QPointF) -> Period | None:
        across, down = self._pitch()
        first, last = (day.toordinal() for day in self._year())
        week_start = self._first_cell() + 7 * int(point.x() // across)
        if point.y() < scaled_length(MONTHS_HEIGHT):
            return month_of(date.fromordinal(max(first, min(week_start + 6, last))))
        number = week_start + min(6, int((point.y() - scaled_length(MONTHS_HEIGHT)) // down))
        return Period(date.fromordinal(number), date.fromordinal(number)) if first <= number <= last else None

    def _described(self, period: Period) -> str:
        is_day = period.first == period.last
        return dotted(period_name(period), conversations(self.counts[period.first]) if is_day else "")

    def _choose(self, period: Period) -> None:
        self.period_chosen.emit(None if period == self.period else period)


def _box(number: int, across: float, down: float, top: int) -> QRectF:
    week, weekday = divmod(number, 7)
    return QRectF(week * across + 1, top + weekday * down, across - 2.5, down - 2.5)


def _formatted(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
