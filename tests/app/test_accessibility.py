"""Walks every entry of `PAGES` and the main dialogs, so a new page is held to the same."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QDialog

from palazzo.editing import adding, steps
from palazzo.importing.conversation import ImportOptions
from palazzo.integrations.connections.catalogue import ASSISTANTS
from palazzo.integrations.connections.connector import Connector
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.facts import Facts
from palazzo.maintenance.backup.creation import back_up
from palazzo_app.components.connect_dialog import ConnectDialog
from palazzo_app.components.copy_dialog import copy_for_any_ai
from palazzo_app.components.editing.note_dialog import EditNoteDialog
from palazzo_app.components.editing.room_menu import RoomActions
from palazzo_app.components.editing.wing_menu import create_wing, write_note
from palazzo_app.components.paste_dialog import PasteDialog
from palazzo_app.controllers.context import Place
from palazzo_app.pages import PAGES
from palazzo_app.pages.advanced.vector_store import VectorConsent
from palazzo_app.pages.health.page import LogsDialog
from palazzo_app.pages.people.fact_dialog import FactDialog
from palazzo_app.pages.search.filters import DaysDialog
from palazzo_app.pages.welcome.progress import Step
from palazzo_app.shell.error_dialog import ErrorDialog
from palazzo_app.shell.tray.lifecycle import StillRunningDialog
from palazzo_app.shell.tray.quick_search import QuickSearch
from palazzo_app.widgets.theme import SMALLEST_POINTS, WINDOW_FRAME
from tests.app import audit
from tests.app.shell.test_first_run import SAMPLE
from tests.exports import write

SMALL_SCREEN = (1366, 728)  # What a 1366×768 laptop leaves to windows.
ROOM_AT_150_PERCENT = QSize(894, 428)  # What it leaves to a window's contents at that scaling.


@pytest.fixture(params=[1, 2], ids=["100%", "200%"])
def scale(request, qapp):
    usual, font = QFont(qapp.font()), QFont(qapp.font())
    font.setPointSizeF(SMALLEST_POINTS * request.param)
    qapp.setStyleSheet("")
    qapp.setFont(font)
    yield request.param
    qapp.setStyleSheet("")
    qapp.setFont(usual)


@pytest.fixture
def filled(palace, home):
    palace.imports.run([SAMPLE], ImportOptions(wing="Sample"))
    adding.write(palace.store, "Water the quince", wing="Garden")
    steps.undo(palace.store, adding.write(palace.store, "An old list").step_id)
    Facts(palace.store).add("Orsolya", "works at", "the library")
    Diaries(palace.store).write("codex", "Helped to plan the trip to Lisbon.")
    write(home / ".codex/config.toml", "")
    write(home / ".cursor/mcp.json", "{}")
    Connector(palace.store.folder).connect(ASSISTANTS["codex"])
    back_up(palace.store.folder)


@pytest.fixture
def smallest(qtbot, scale, launch):
    def open_window():
        window = launch()
        window.resize(window.minimumSize())
        assert window.width() <= SMALL_SCREEN[0] and window.height() <= SMALL_SCREEN[1]
        qtbot.waitUntil(lambda: window.context.has_started)
        return window

    return open_window


@pytest.fixture
def settle(qtbot, monkeypatch):
    """Waits until the window's jobs have answered and it is laid out."""
    futures, submit = [], ThreadPoolExecutor.submit

    def note(pool, *arguments, **options):
        futures.append(submit(pool, *arguments, **options))
        return futures[-1]

    def wait():
        qtbot.wait(60)
        while futures:  # An answer may start another read.
            qtbot.waitUntil(futures.pop().done, timeout=30_000)
            qtbot.wait(0 if futures else 60)

    monkeypatch.setattr(ThreadPoolExecutor, "submit", note)
    return wait


def views(window):
    """Brings up one after another, and yields its name."""
    for entry in PAGES:
        if entry.key != "conversation":
            window.show_page(entry.key)
            yield entry.key
            tabs = getattr(window.page(entry.key), "tab_buttons", {})
            for button in list(tabs.values())[1:]:
                button.click()
                yield f"{entry.key}, {button.text()}"
    for step in Step:
        window.show_welcome(step)
        yield f"welcome, {step.name}"
    if rooms := window.context.palace.rooms.page(wing="Sample"):
        window.show_page("search")
        window.page("search").box.setText("the from:You")
        yield "results"
        window.show_place(Place(rooms[0].room_id))
        yield "conversation"
        window.page("conversation").find_bar.open()
        yield "finding"
    window.show_page("search")
    window.context.imports.start([SAMPLE.with_name("missing.zip")])
    window.offers.sorting.show()
    window.error_bar.show_error("The disk is full.")
    yield "after a failure"


def dialogs(window):
    context, rooms = window.context, window.context.palace.rooms.list()
    QGuiApplication.clipboard().setText("Some words")
    return (
        lambda: write_note(context, window),
        lambda: EditNoteDialog(context, window, context.palace.rooms.drawers(rooms[0].room_id)[0]).open(),
        lambda: create_wing(context, window),
        lambda: RoomActions(context, window, rooms[:1]).move(),
        lambda: copy_for_any_ai(context, window, [rooms[0].room_id]),
        lambda: ConnectDialog(context, window, "Codex", "Connect", print, writes=False).open(),
        lambda: PasteDialog(window, context.imports).open(),
        lambda: FactDialog(context, window).open(),
        lambda: DaysDialog(window).open(),
        lambda: LogsDialog(window, context).open(),
        lambda: VectorConsent(window, "Qdrant", "https://vectors.example").open(),
        lambda: ErrorDialog(window).show_failure("An error"),
        StillRunningDialog().show,
    )


def faults(name, window):
    found = [*audit.layout_faults(window), *audit.unnamed(window), *audit.keyboard_faults(window)]
    return [f"{name}: {fault}" for fault in dict.fromkeys(found)]


@pytest.mark.parametrize("contents", ["empty", "full"])
def test_every_page_is_named_fits_and_works_from_the_keyboard(request, smallest, settle, contents):
    if contents == "full":
        request.getfixturevalue("filled")
    window, found = smallest(), []
    for name in views(window):
        settle()
        found += faults(name, window)
    assert not found, "\n".join(found)


def test_quick_search_is_named_and_fits(filled, smallest, settle):
    quick = QuickSearch(smallest().context)
    quick.pop_up()
    settle()
    assert [*audit.layout_faults(quick), *audit.unnamed(quick)] == []
    quick.close()


def test_arrow_keys_move_within_a_group_of_tabs(qtbot, launch):
    window = launch()
    window.show_page("import")
    first, second, _ = window.page("import").tab_buttons.values()
    first.setFocus()
    qtbot.keyClick(first, Qt.Key.Key_Right)
    assert second.hasFocus() and window.page("import").watching.isVisible()


def test_the_main_dialogs_are_named_fit_and_work_from_the_keyboard(qtbot, filled, smallest, settle, scale, monkeypatch):
    room = ROOM_AT_150_PERCENT if scale == 1 else QSize(*SMALL_SCREEN) - WINDOW_FRAME
    monkeypatch.setattr(QScreen, "availableSize", lambda _: room + WINDOW_FRAME)
    window, found = smallest(), []
    for open_dialog in dialogs(window):
        open_dialog()
        settle()
        [dialog] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        name = type(dialog).__name__
        found += faults(name, dialog)
        if dialog.width() > room.width() or dialog.height() > room.height():
            found.append(f"{name} is {dialog.width()}×{dialog.height()}")
        dialog.hide()
    assert not found, "\n".join(found)
