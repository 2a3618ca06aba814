"""The main window: the top bar, the sidebar, the current page, and the bars for errors and imports."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from palazzo.api.imports import Receipt
from palazzo_app.components.dialogs import ask_to_expose
from palazzo_app.components.editing.menus import NEW_NOTE, NEW_WING
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages import PAGES, page_class, page_entry
from palazzo_app.pages.welcome.progress import Step, is_newcomer
from palazzo_app.shell.drop_catcher import DropCatcher
from palazzo_app.shell.import_panel import ImportPanel
from palazzo_app.shell.keyboard import UndoKeys, bring_into_view, order_tab_stops
from palazzo_app.shell.offers import Offers
from palazzo_app.shell.placement import restore_placement, save_placement
from palazzo_app.shell.preloading import Preloader
from palazzo_app.shell.sidebar.folding import FoldingSidebar
from palazzo_app.shell.sidebar.page_buttons import PageTabs
from palazzo_app.shell.sidebar.sidebar import Sidebar
from palazzo_app.shell.top_bar import TopBar
from palazzo_app.widgets.basic import Action, column, frame, scrolling_if_cramped, shortcut
from palazzo_app.widgets.notices import ErrorBar, Toast, UndoToast

if TYPE_CHECKING:
    from palazzo_app.pages.help.page import HelpPage
    from palazzo_app.pages.welcome.page import WelcomePage
    from palazzo_app.shell.error_dialog import ErrorDialog

FIRST_FRAME_MILLISECONDS = 80


class MainWindow(QMainWindow):
    page_shown = Signal(str)
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.page_key = ""
        self.error_dialog: ErrorDialog | None = None
        self._came_from = self._before_help = "search"
        self._pages: dict[str, Page] = {}
        self._is_empty = not context.palace.rooms.page(limit=1)
        self._holders: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._lane = context.jobs.lane(self)
        self.sidebar = Sidebar(context)
        self.tabs = PageTabs(context)
        self.import_panel = ImportPanel(context.imports)
        self.error_bar = ErrorBar()
        self.offers = Offers(context)
        self.top_bar = TopBar(context, self)
        parts = self.tabs, self.offers, self._stack, self.error_bar, self.import_panel
        content = column(*parts, spacing=0, grow=self._stack)
        self.body = FoldingSidebar(context, self.sidebar, frame(content))
        self.setCentralWidget(frame(column(self.top_bar, self.body, spacing=0, grow=self.body)))
        self._drops = DropCatcher(self, context.imports)
        self._toast = Toast(self._stack)
        self.undo_toast = UndoToast(self._stack, context.history.undo)
        self.preloader = Preloader(self, self._preload_steps(), lambda: context.imports.is_running)

        self.setWindowTitle("Palazzo")
        restore_placement(self)
        self._connect()
        if self._is_empty and is_newcomer():
            self.show_welcome()
        else:
            self.show_page("search")

    def page(self, key: str) -> Page:
        """The page of this key, built on first use."""
        if key not in self._pages:
            self._pages[key] = page_class(key)(self.context)
            # Qt styles a widget again whenever an ancestor gets a parent, so the page goes in last.
            self._holders[key] = scrolling_if_cramped(layout := column())
            self._stack.addWidget(self._holders[key])
            layout.addWidget(self._pages[key])
        return self._pages[key]

    def show_page(self, key: str) -> None:
        self.body.mark_page(key)
        self.tabs.mark_page(key)
        if key == "search" and self._is_empty:
            key = "welcome"
        page = self.page(key)
        self.offers.setVisible(key == "search")
        self.offers.refresh()
        self.top_bar.mark_page(key)
        self._note_way_back(key)
        self.page_key = key
        self._stack.setCurrentWidget(self._holders[key])
        self.undo_toast.raise_()
        page.enter()
        self.page_shown.emit(key)

    def show_welcome(self, step: Step = Step.PRIVACY) -> None:
        self.offers.offer_assistant(False)
        self._welcome().show_step(step)
        self.show_page("welcome")

    def show_place(self, place: Place) -> None:
        self.import_panel.dismiss_unless_failed()
        self.page("conversation").show_place(place)
        self.show_page("conversation")

    def show_help(self, topic: str = "") -> None:
        """Open a topic of Help, by default the one that explains the current page."""
        cast("HelpPage", self.page("help")).show_topic(topic or page_entry(self.page_key).help)
        self.show_page("help")

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tab_stops(self)
        has_moved = super().focusNextPrevChild(forwards)
        if focused := self.focusWidget():
            bring_into_view(focused)
        return has_moved

    def showEvent(self, event: QShowEvent) -> None:
        self._drops.watch_native_window()
        QTimer.singleShot(FIRST_FRAME_MILLISECONDS, self, self.context.start)
        super().showEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        for page in self._pages.values():
            page.save()
        if self.isVisible():
            save_placement(self)
        super().closeEvent(event)
        self.closed.emit()

    def _connect(self) -> None:
        context = self.context
        context.started.connect(self.preloader.start)
        # An import leads there, and by then its thread would be slowing the building down.
        context.imports.started.connect(lambda: self.page("search"))
        context.page_requested.connect(self.show_page)
        context.help_requested.connect(self.show_help)
        context.place_requested.connect(self.show_place)
        context.welcome_requested.connect(self.show_welcome)
        context.welcome_ended.connect(self._end_welcome)
        self.offers.assistant.accepted.connect(partial(self.show_welcome, Step.ASSISTANTS))
        self.offers.assistant.declined.connect(self._end_welcome)
        context.back_requested.connect(self._go_back)
        context.announced.connect(self._toast.announce)
        context.announced.connect(self.undo_toast.hide)
        context.history.offered.connect(self._toast.hide)
        context.history.offered.connect(self.undo_toast.offer)
        context.history.consent_needed.connect(self._ask_before_undoing)
        context.jobs.failed.connect(self.error_bar.show_error)
        context.jobs.failed_unexpectedly.connect(self._show_error_dialog)
        context.palace_changed.connect(self._check_emptiness)
        context.imports.stored.connect(self._check_emptiness)
        context.imports.finished.connect(self._on_imported)
        for entry in PAGES:
            for keys in entry.shortcuts:
                shortcut(self, keys, partial(self.show_page, entry.key))
        shortcut(self, QKeySequence.StandardKey.Open, lambda: context.imports.choose_files(self))
        UndoKeys(self, context.history)
        shortcut(self, NEW_NOTE, self._write_note)
        shortcut(self, NEW_WING, self._create_wing)
        shortcut(self, "Ctrl+Q", context.quit_requested.emit)
        shortcut(self, "Ctrl+L", context.lock_requested.emit)
        shortcut(self, "Ctrl+W", self.close)
        shortcut(self, "F1", self.show_help)
        shortcut(self, "F6", self.body.open_over_page)

    def _note_way_back(self, key: str) -> None:
        """Help leads back to any page. A conversation leads back to a list, never to another conversation."""
        if key == self.page_key or (self.page_key, key) == ("help", self._before_help):
            return
        if key == "help":
            self._before_help = self.page_key
        if self.page_key not in ("", "welcome", "conversation"):
            self._came_from = self.page_key

    def _go_back(self) -> None:
        self.show_page(self._before_help if self.page_key == "help" else self._came_from)

    def _preload_steps(self) -> Iterator[Action]:
        yield partial(page_class, "search")
        yield partial(self.page, "search")
        yield partial(self.context.jobs.run, partial(import_module, "markdown_it"))
        yield partial(import_module, "palazzo_app.components.editing.wing_menu")
        for key in ("conversation", "home", "people", "diaries"):
            yield partial(page_class, key)
        yield partial(self.page, "home")

    def _write_note(self) -> None:
        from palazzo_app.components.editing.wing_menu import write_note

        write_note(self.context, self)

    def _create_wing(self) -> None:
        from palazzo_app.components.editing.wing_menu import create_wing

        create_wing(self.context, self)

    def _ask_before_undoing(self, summary: str) -> None:
        if QApplication.activeModalWidget():  # The key was pressed again before the first question appeared.
            return
        undo = partial(self.context.history.undo, expose=True)
        ask_to_expose(self, self.tr("Undo this step? {0}").format(summary), self.tr("Undo"), undo)

    def _show_error_dialog(self, description: str) -> None:
        from palazzo_app.shell.error_dialog import ErrorDialog

        if self.isVisible():  # Otherwise the tray tells of it.
            self.error_dialog = self.error_dialog or ErrorDialog(self)
            self.error_dialog.show_failure(description)

    def _welcome(self) -> "WelcomePage":
        return cast("WelcomePage", self.page("welcome"))

    def _end_welcome(self) -> None:
        self.offers.offer_assistant(False)
        self._welcome().show_step(None)
        self.show_page("search")

    def _on_imported(self, receipt: Receipt) -> None:
        if receipt.messages:
            self._set_empty(False)
            if self.page_key == "welcome":  # Asked for with a full palace.
                self._end_welcome()

    def _check_emptiness(self) -> None:
        self._lane.run(lambda: not self.context.palace.rooms.page(limit=1), self._set_empty)

    def _set_empty(self, is_empty: bool) -> None:
        was_empty, self._is_empty = self._is_empty, is_empty
        if was_empty and not is_empty and "welcome" in self._pages:
            self.offers.offer_assistant(self._welcome().step is not None and not self._welcome().has_connected())
            self._welcome().show_step(None)
        if is_empty != was_empty and self.page_key in ("welcome", "search"):
            self.show_page("search")
