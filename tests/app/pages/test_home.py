from datetime import date, datetime
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from palazzo.editing import wings
from palazzo.editing.adding import add_drawer
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.topics.themes import theme_name, themes
from palazzo_app.pages.home.map_geometry import Corridors, least_height, plots
from palazzo_app.pages.people.fact_dialog import FactDialog
from tests.exports import chatgpt_chat, import_chats

LEFT = Qt.MouseButton.LeftButton


def noon(month, day):
    return datetime(2025, month, day, 12).astimezone().timestamp()


@pytest.fixture
def visit(qtbot, launch):
    def open_page(key, is_ready):
        window = launch()
        window.show_page(key)
        page = window.page(key)
        qtbot.waitUntil(lambda: bool(is_ready(page)), timeout=20_000)
        qtbot.wait(80)  # For the layout to settle.
        return page

    return open_page


@pytest.fixture
def two_wings(palace, visit):
    march = chatgpt_chat("a", "I met Orsolya", "Nice", title="March", start=noon(3, 4))
    import_chats(palace, march, chatgpt_chat("b", "Budget", title="June", start=noon(6, 10)), wing="Work")
    import_chats(palace, chatgpt_chat("c", "Tea with Orsolya", title="Tea", start=noon(6, 11)), wing="Home")
    return visit("home", lambda page: page.crossings)


def titles(listed):
    return [caption.title for caption in listed.captions]


@given(
    st.lists(st.tuples(st.integers(0, 10**6), st.integers(68, 234), st.integers(36, 90)), min_size=1, max_size=40),
    st.integers(234, 1600),
    st.integers(0, 900),
)
def test_plots_fill_the_map_with_the_size_they_need_and_corridors_join_them_without_crossing_any(wings, width, spare):
    needs = [wing[1:] for wing in wings]
    height = least_height(needs, width) + spare
    placed = plots([wing[0] for wing in wings], needs, width, height)
    assert all(plot.width >= wide and plot.height >= high for plot, (wide, high) in zip(placed, needs, strict=True))
    assert sum(plot.width * plot.height for plot in placed) == width * height
    for a, b in combinations(placed, 2):
        assert min(a.right, b.right) <= max(a.left, b.left) or min(a.bottom, b.bottom) <= max(a.top, b.top)
    route = Corridors(placed).route(placed[0], placed[-1])
    assert (route[0] in placed[0].doors, route[-1] in placed[-1].doors) == (True, True)
    for (x1, y1), (x2, y2) in pairwise(route):
        assert not any(p.left < (x1 + x2) / 2 < p.right and p.top < (y1 + y2) / 2 < p.bottom for p in placed)


def test_the_map_opens_into_rooms_and_drawers_from_the_keyboard(qtbot, two_wings):
    page, window = two_wings, two_wings.window()
    assert [tile.name for tile in page.map.tiles] == ["Work", "Home"]
    assert page.map.tunnels() == []
    assert titles(page.contents.tunnels) == ["Orsolya"]
    page.map.setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(window.focusWidget(), key)
    assert titles(page.contents.rooms) == ["Tea"]
    assert page.map.tunnels() == [("Home", "Work")]
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.page("conversation").title.text() == "Tea")


def test_the_calendar_filters_by_day_and_by_month(qtbot, two_wings):
    page, days = two_wings, two_wings.calendar.days
    tenth = days.box_of(date(2025, 6, 10)).center().toPoint()
    qtbot.mouseClick(days, LEFT, pos=tenth)
    assert titles(page.contents.rooms) == ["June"]
    qtbot.mouseClick(days, LEFT, pos=QPoint(tenth.x(), 5))
    assert titles(page.contents.rooms) == ["Tea", "June"]
    qtbot.mouseClick(page.map, LEFT, pos=page.map.tiles[0].box.center())
    assert titles(page.contents.rooms) == ["June"]
    page.period_chip.click()
    assert titles(page.contents.rooms) == ["June", "March"]


def test_rooms_on_the_map_are_tidied_several_at_once(qtbot, two_wings):
    rooms = two_wings.contents.rooms
    two_wings.choose("Work", None)
    rooms.setFocus()
    rooms.selectAll()
    qtbot.keyClick(rooms, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: len(two_wings.palace_map.rooms) == 1)
    assert two_wings.contents.nothing.isVisible()


def test_the_map_follows_a_renaming(qtbot, two_wings, palace):
    two_wings.choose("Work", None)
    two_wings.context.edit(lambda: wings.rename(palace.store, "Work", "<b>Job</b>"), "Renamed")
    qtbot.waitUntil(lambda: list(two_wings.crossings) == [("<b>Job</b>", "Home")])
    assert len(titles(two_wings.contents.rooms)) == 3
    two_wings.choose("Home", None)
    assert two_wings.map.tunnels() == [("<b>Job</b>", "Home")]
    assert not two_wings.grab().isNull()


def test_two_dozen_wings_have_whole_names_in_a_small_window(qtbot, palace, visit):
    names = [*map(theme_name, list(themes())[:22]), "家人和朋友" * 8, "A wing with a long name " * 5 + "😀"]
    with palace.store.writing():
        for number, name in enumerate(names):
            add_drawer(palace.store, str(name), "Note", "Words " * number + ".", speaker="Me")
    wings.set_private(palace.store, ["Money"], True)
    page = visit("home", lambda page: page.map.tiles)
    page.window().resize(683, 480)
    qtbot.waitUntil(lambda: page.map.width() < 400 and page.map.rect().contains(page.map.tiles[-1].box))
    assert sorted(tile.name for tile in page.map.tiles) == sorted(names)
    for tile in page.map.tiles:
        lines = [tile.label.lineAt(number) for number in range(tile.label.lineCount())]
        assert max(line.naturalTextWidth() for line in lines) < tile.box.width()
        assert sum(line.height() for line in lines) < tile.box.height()
        assert len(lines) == 1 or len(tile.name) > 15


def test_every_one_of_many_wings_can_be_reached(qtbot, palace, visit):
    with palace.store.writing():
        for number in range(200):
            add_drawer(palace.store, f"Wing {number}", f"Room {number}", "Words", speaker="Me")
    page, seen = visit("home", lambda page: page.map.tiles), []
    while not page.map.tiles[-1].wing:
        seen += [tile.name for tile in page.map.tiles[:-1]]
        qtbot.mouseClick(page.map, LEFT, pos=page.map.tiles[-1].box.center())
    assert sorted(seen + [tile.name for tile in page.map.tiles]) == sorted(f"Wing {n}" for n in range(200))


@pytest.mark.parametrize("key", ["home", "people", "diaries"])
def test_an_empty_page_says_what_would_fill_it(visit, key):
    assert visit(key, lambda page: page.empty.isVisible()).empty.detail.text()


def test_a_fact_leads_to_its_source_and_is_edited_ended_removed_and_brought_back(qtbot, palace, visit):
    import_chats(palace, chatgpt_chat("a", "Hello", "Maya works at Acme"))
    Facts(palace.store).add("Maya", "works_at", "Acme", valid_from="2020-03", source_drawer_id="d2")
    page = visit("people", lambda page: page.timeline.count())
    timeline = page.timeline
    assert timeline.captions[0] == ("Maya works at Acme", "Since Mar 2020 · From “Chat a”")
    with qtbot.waitSignal(page.context.place_requested) as asked:
        qtbot.mouseClick(timeline.viewport(), LEFT, pos=timeline.source_box(0).center())
    assert asked.args[0].drawer_id == "d2"
    page.window().show_page("people")

    page.edit_button.click()
    dialog = page.findChild(FactDialog)
    dialog.fields[2].setText("Northwind")
    dialog.fields[4].setText("soon")
    dialog.save_button.click()
    qtbot.waitUntil(lambda: "not a date" in dialog.error.text())
    dialog.fields[4].clear()
    dialog.save_button.click()
    qtbot.waitUntil(lambda: titles(timeline) == ["Maya works at Northwind"])

    page.end_button.click()
    qtbot.waitUntil(lambda: timeline.captions[0].detail.startswith("Mar 2020 – "))
    page.remove_button.click()
    qtbot.waitUntil(page.empty.isVisible)
    page.context.history.undo()
    qtbot.waitUntil(lambda: titles(timeline) == ["Maya works at Northwind"])


def test_a_fact_is_added_and_found_by_name(qtbot, palace, visit):
    Facts(palace.store).add("Tom", "lived in", "Rome", valid_from="0001-01-01T00:00+05:00", valid_to="9999")
    page = visit("people", lambda page: page.timeline.count())
    page.add_button.click()
    dialog = page.findChild(FactDialog)
    for field, text in zip(dialog.fields, ("Maya", "plays", "cello", "2019", ""), strict=True):
        field.setText(text)
    dialog.save_button.click()
    qtbot.waitUntil(lambda: page.timeline.count() == 2)
    assert not page.grab().isNull()
    page.finder.setText("may")
    assert page.timeline.captions == [("Maya plays cello", "Since 2019")]


def test_diaries_are_read_by_writer_a_page_at_a_time(qtbot, palace, visit):
    diaries = Diaries(palace.store)
    diaries.write("Reviewer", "<i>Checked</i>  twice")
    for number in range(25):
        diaries.write("Claude", f"Entry {number}")
    page = visit("diaries", lambda page: page.cards.count() == 20)
    assert (titles(page.writers), page.entries[0].content) == (["Claude", "Reviewer"], "Entry 24")
    page.older.click()
    qtbot.waitUntil(lambda: page.position.text() == "21–25 of 25")
    page.writers.setCurrentRow(1)
    qtbot.waitUntil(lambda: "<i>Checked</i>  twice" in [label.text() for label in page.findChildren(QLabel)])
