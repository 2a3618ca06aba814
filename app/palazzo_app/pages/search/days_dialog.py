"""Asks for a first and a last day."""

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import QDateEdit, QDialog, QWidget

from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.formatting import day_pattern
from palazzo_app.widgets.theme import with_text


class DaysDialog(QDialog):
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
            editor.setMinimumWidth(with_text(160))
            fields.addLayout(column(Label(title, "caption"), editor, spacing=4))
        apply = Button(self.tr("Apply"), self.accept, "primary")
        apply.setDefault(True)
        self.setLayout(
            column(fields, row(STRETCH, Button(self.tr("Cancel"), self.reject), apply), spacing=18, margins=20)
        )

    def accept(self) -> None:
        self.chosen.emit(*sorted((editor.date() for editor in self.editors), key=QDate.toJulianDay))
        super().accept()
