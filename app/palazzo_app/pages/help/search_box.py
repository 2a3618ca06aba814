"""The Help page's search box."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.theme import colours


class HelpSearchBox(QLineEdit):
    """It keeps the focus while the arrow keys and Enter go to the results."""

    def __init__(self, results: QWidget) -> None:
        super().__init__()
        self._results = results
        self._icon = QAction(icon("search", colours().muted), "", self)
        self.addAction(self._icon, QLineEdit.ActionPosition.LeadingPosition)
        self.setAccessibleName(self.tr("Search Help"))
        self.setPlaceholderText(self.tr("Search Help: what do you want to do?"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._icon.setIcon(icon("search", colours().muted))
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_for_results = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_for_results and self._results.isVisible():
            QApplication.sendEvent(self._results, event)
            event.accept()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)
