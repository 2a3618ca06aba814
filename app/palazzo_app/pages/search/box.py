"""The search field."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from palazzo_app.pages.search.results import ResultList
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.theme import colours


class SearchBox(QLineEdit):
    """It keeps the focus while the arrow keys move through the results."""

    def __init__(self, results: ResultList) -> None:
        super().__init__()
        self._results = results
        # Made here: PySide 6.9 forgets the actions that Qt makes as soon as the window is due for deletion.
        self._search_icon = QAction(icon("search", colours().muted), "", self)
        self._clear_action = QAction(icon("close", colours().muted), self.tr("Clear the search"), self)
        self.addAction(self._search_icon, QLineEdit.ActionPosition.LeadingPosition)
        self.addAction(self._clear_action, QLineEdit.ActionPosition.TrailingPosition)
        self._clear_action.setVisible(False)
        self._clear_action.triggered.connect(self.clear)
        self.textChanged.connect(lambda text: self._clear_action.setVisible(bool(text)))
        self.setProperty("look", "search")
        self.setAccessibleName(self.tr("Search"))
        self.setPlaceholderText(self.tr("Search by a word, or by what it was about"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._search_icon.setIcon(icon("search", colours().muted))
            self._clear_action.setIcon(icon("close", colours().muted))
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._results, event)
            event.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)
