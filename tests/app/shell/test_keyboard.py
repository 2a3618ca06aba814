import shiboken6
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMenu, QPushButton


def test_deleting_the_last_widget_after_tab_leaves_the_window_s_menus_alive(launch):
    window = launch()
    action = QMenu(window).addAction("Quit")
    last = QPushButton(window)
    window.focusNextPrevChild(True)
    last.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert shiboken6.isValid(action)
