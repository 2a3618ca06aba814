"""The row under the search box: a menu for each filter, and a chip for each operator in the text."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Qt, Signal
from PySide6.QtWidgets import QDateEdit, QDialog, QMenu, QWidget

from palazzo.api.searches import Operator, SearchRequest, Sort
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.flow_layout import FlowLayout
from palazzo_app.widgets.formatting import button_text, day_pattern, one_line, wing_name
from palazzo_app.widgets.theme import scaled_length

MOST_CHIPS = 12
MOST_CHOICES = 500


class Period(NamedTuple):
    since: date
    before: date | None = None


class FilterBar(QWidget):
    changed = Signal()
    operator_added = Signal(str)
    operator_removed = Signal(Operator)

    def __init__(self, context: Context) -> None:
        super().__init__()
        palace, wings = context.palace, context.palace.wings.list
        self.wing = NameFilter(
            self.tr("Wing"), self.tr("All wings"), context, lambda: [w.name for w in wings()], wing_name
        )
        self.source = NameFilter(self.tr("Source"), self.tr("All sources"), context, palace.rooms.sources)
        self.speaker = NameFilter(self.tr("Speaker"), self.tr("Anyone"), context, palace.drawers.speakers)
        self.date = DateFilter(self.tr("Date"))
        self.contents = ContentsFilter(self.tr("Contains"), self.operator_added.emit)
        self.order = SortOrder(self.tr("Order"))
        self.chips: list[Button] = []
        self._operators: tuple[Operator, ...] = ()
        self._flow = FlowLayout(self)
        for each in (self.wing, self.source, self.speaker, self.date, self.contents, self.order):
            self._flow.addWidget(each)
            each.changed.connect(self.changed)

    @property
    def is_narrowing(self) -> bool:
        return any((self.wing.value, self.source.value, self.speaker.value, self.date.value))

    def applied_to(self, request: SearchRequest) -> SearchRequest:
        if period := self.date.value:
            before = period.before.isoformat() if period.before else None
            request = replace(request, since=period.since.isoformat(), before=before)
        request = replace(request, sort=self.order.value)
        return replace(request, wing=self.wing.value, source=self.source.value, speaker=self.speaker.value)

    def show_operators(self, operators: tuple[Operator, ...]) -> None:
        if operators == self._operators:
            return
        self._operators = operators
        for chip in self.chips:
            self._flow.removeWidget(chip)
            chip.hide()
            chip.deleteLater()
        self.chips = [self._chip(operator) for operator in operators[:MOST_CHIPS]]
        for previous, chip in pairwise([self.order, *self.chips]):
            self._flow.addWidget(chip)
            QWidget.setTabOrder(previous, chip)

    def _chip(self, operator: Operator) -> Button:
        pattern = {
            "phrase": self.tr("Exactly “{0}”"),
            "without": self.tr("Without {0}"),
            "wing": self.tr("Wing: {0}"),
            "from": self.tr("From {0}"),
            "source": self.tr("Source: {0}"),
            "before": self.tr("Before {0}"),
            "after": self.tr("After {0}"),
            "has": self.tr("Contains: {0}"),
            "kind": self.tr("Only: {0}"),
        }[operator.name]
        named = self.contents.choices().get(f"{operator.name}:{operator.value}")
        words = pattern.format(named or one_line(operator.value, 30))
        remove = partial(self.operator_removed.emit, operator)
        return Button(f"{button_text(words)}  ×", remove, "chip", name=self.tr("Remove: {0}").format(words))


class _Filter(Button):
    changed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__(title, look="filter", name=QCoreApplication.translate("Filters", "Filter: {0}").format(title))
        self._title = title
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)

    def _fill_menu(self) -> None:
        raise NotImplementedError

    def _show_choice(self, words: str | None) -> None:
        self.setText(self._title if words is None else f"{self._title}: {button_text(words, 30)}")
        self.setAccessibleDescription(one_line(words or ""))
        self.setProperty("active", words is not None)
        self.style().unpolish(self)
        self.style().polish(self)
        self.changed.emit()


class NameFilter(_Filter):
    def __init__(
        self,
        title: str,
        everything: str,
        context: Context,
        read_names: Callable[[], list[str]],
        title_of: Callable[[str], str] = str,
    ) -> None:
        super().__init__(title)
        self._title_of = title_of
        self.value: str | None = None
        self._everything = everything
        self._read_names = read_names
        self._lane = context.jobs.lane(self)

    def choose(self, name: str | None) -> None:
        self.value = name
        self._show_choice(name and self._title_of(name))

    def _fill_menu(self) -> None:
        self._menu.clear()
        self._menu.addAction(self._everything, partial(self.choose, None))
        self._menu.addSeparator()
        self._lane.run(self._read_names, self._add_names)

    def _add_names(self, names: list[str]) -> None:
        for name in names[:MOST_CHOICES]:
            self._menu.addAction(button_text(self._title_of(name)), partial(self.choose, name))


class ContentsFilter(_Filter):
    """Its choices are operators, which it adds to the search's text."""

    def __init__(self, title: str, add: Callable[[str], None]) -> None:
        super().__init__(title)
        self._add = add

    def choices(self) -> dict[str, str]:
        return {
            "has:picture": self.tr("Pictures"),
            "has:file": self.tr("Files"),
            "has:link": self.tr("Links"),
            "has:code": self.tr("Code"),
            "kind:tool": self.tr("Tool output"),
        }

    def _fill_menu(self) -> None:
        self._menu.clear()
        for operator, words in self.choices().items():
            self._menu.addAction(words, partial(self._add, operator))


class SortOrder(_Filter):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.value: Sort = "relevance"

    def choose(self, order: Sort) -> None:
        self.value = order
        self._show_choice(None if order == "relevance" else self._choices()[order])

    def _choices(self) -> dict[Sort, str]:
        return {
            "relevance": self.tr("Best first"),
            "newest": self.tr("Newest first"),
            "oldest": self.tr("Oldest first"),
        }

    def _fill_menu(self) -> None:
        self._menu.clear()
        for order, words in self._choices().items():
            self._menu.addAction(words, partial(self.choose, order))


class DateFilter(_Filter):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.value: Period | None = None

    def choose(self, period: Period | None, words: str | None = None) -> None:
        self.value = period
        self._show_choice(words)

    def _fill_menu(self) -> None:
        today = _as_date(QDate.currentDate())
        self._menu.clear()
        self._menu.addAction(self.tr("Any time"), partial(self.choose, None))
        self._menu.addSeparator()
        for words, days in ((self.tr("Past week"), 7), (self.tr("Past month"), 31), (self.tr("Past year"), 366)):
            self._menu.addAction(words, partial(self.choose, Period(today - timedelta(days)), words))
        for year in range(today.year, today.year - 3, -1):
            period = Period(date(year, 1, 1), date(year + 1, 1, 1))
            self._menu.addAction(str(year), partial(self.choose, period, str(year)))
        self._menu.addSeparator()
        self._menu.addAction(self.tr("Between two days…"), self._ask_for_days)

    def _ask_for_days(self) -> None:
        dialog = DaysDialog(self.window())
        dialog.chosen.connect(self._choose_days)
        dialog.open()

    def _choose_days(self, first: QDate, last: QDate) -> None:
        words = " – ".join(QLocale().toString(day, day_pattern()) for day in (first, last))
        self.choose(Period(_as_date(first), _as_date(last.addDays(1))), words)


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class DaysDialog(QDialog):
    """Asks for a first and a last day."""

    chosen = Signal(QDate, QDate)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Between two days"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.editors = [QDateEdit(QDate.currentDate().addMonths(months)) for months in (-1, 0)]
        fields = row(spacing=14)
        for title, editor in zip((self.tr("First day"), self.tr("Last day")), self.editors, strict=True):
            editor.setAccessibleName(title)
            editor.setCalendarPopup(True)
            editor.setDisplayFormat(day_pattern())
            editor.setDateRange(QDate(1971, 1, 1), QDate(2999, 1, 1))
            editor.setMinimumWidth(scaled_length(160))
            fields.addLayout(column(Label(title, "caption"), editor, spacing=4))
        apply = Button(self.tr("Apply"), self.accept, "primary")
        apply.setDefault(True)
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.reject), apply)
        self.setLayout(column(fields, buttons, spacing=18, margins=20))

    def accept(self) -> None:
        self.chosen.emit(*sorted((editor.date() for editor in self.editors), key=QDate.toJulianDay))
        super().accept()
