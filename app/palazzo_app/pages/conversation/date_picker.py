"""A calendar of the days on which an endless chat has messages."""

from collections.abc import Callable
from datetime import date
from typing import cast

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QColor, QFont, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QMenu, QWidget, QWidgetAction

from palazzo.api.rooms import Day
from palazzo_app.widgets.theme import colours


class DatePicker(QMenu):
    """Any date can be chosen, and leads to the nearest day with messages."""

    def __init__(self, parent: QWidget, days: list[Day], room_id: str, go_to: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._rooms, self._go_to = {day.day: day.room_id for day in reversed(days) if day.day}, go_to
        self.calendar = QCalendarWidget()
        self.calendar.setAccessibleName(self.tr("Days with messages"))
        self.calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.calendar.setDateRange(_qt_date(min(self._rooms)), _qt_date(max(self._rooms)))
        quiet, marked = QTextCharFormat(), QTextCharFormat()
        quiet.setForeground(QColor(colours().muted))
        marked.setForeground(QColor(colours().accent))
        marked.setBackground(QColor(colours().accent_soft))
        marked.setFontWeight(QFont.Weight.Bold)
        for weekday in Qt.DayOfWeek:
            self.calendar.setWeekdayTextFormat(weekday, quiet)
        for day, room in self._rooms.items():
            self.calendar.setDateTextFormat(_qt_date(day), marked)
            if room == room_id:
                self.calendar.setSelectedDate(_qt_date(day))
        self.calendar.clicked.connect(self._choose)
        self.calendar.activated.connect(self._choose)
        action = QWidgetAction(self)
        action.setDefaultWidget(self.calendar)
        self.addAction(action)
        self.aboutToShow.connect(self.calendar.setFocus)

    def _choose(self, chosen: QDate) -> None:
        self.close()
        self._go_to(self._rooms[min(self._rooms, key=lambda day: abs(day - cast(date, chosen.toPython())))])


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
