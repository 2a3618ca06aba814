"""The Help page."""

from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QUrl
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.help.guide import CONTENTS, load_guide
from palazzo_app.pages.help.guide_search import GuideSearch, Result
from palazzo_app.pages.help.search_box import HelpSearchBox
from palazzo_app.pages.help.topic_view import TopicView
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    EmptyState,
    centred,
    column,
    frame,
    open_link,
    row,
    scrolling,
    shortcut,
    tab_group,
)
from palazzo_app.widgets.language import NAMES, language_in_use
from palazzo_app.widgets.link_list import Caption, LinkList, dotted
from palazzo_app.widgets.theme import scaled_length

TOPICS_WIDTH = 230
LEAST_WIDTH_WITH_TOPICS = 800
LEAST_WIDTH_WITH_LABELS = 520


@dataclass(frozen=True, slots=True)
class _Visit:
    topic: str
    anchor: str = ""
    marked: frozenset[str] = frozenset()
    query: str = ""  # What was being searched for when the reader left it.
    position: int = 0


class HelpPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.guide = load_guide(language_in_use())
        self._visits: list[_Visit] = []
        self.view = TopicView(self.guide[CONTENTS])
        titles = {name: topic.title for name, topic in self.guide.items()} | {CONTENTS: self.tr("All topics")}
        self.topics = tab_group(self, titles, lambda name: self._open(_Visit(name)))
        self.results = LinkList(self.tr("Results in Help"), _caption, marks_choice=True)
        self.nothing_found = EmptyState(
            "search", self.tr("Nothing in Help matches"), self.tr("Try other words, or look through the topics.")
        )
        self.box = HelpSearchBox(self.results)
        self.back = Button(self.tr("Back"), self._go_back, "quiet", icon="back")
        self.contents = Button(titles[CONTENTS], lambda: self._open(_Visit(CONTENTS)), "quiet", icon="help")
        self._lay_out()

        self.box.textChanged.connect(self._search)
        self.results.opened.connect(self._open_result)
        self.view.anchorClicked.connect(self._follow_link)
        context.theme.changed.connect(self._redraw)
        shortcut(self, QKeySequence.StandardKey.Find, self.enter)
        shortcut(self, "Esc", self._go_back)
        self.show_topic(CONTENTS)

    def enter(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    def show_topic(self, name: str) -> None:
        """Opens `topic` or `topic#section`, by their English names. An unknown topic gives the contents."""
        topic, _, anchor = name.partition("#")
        self._visits.clear()
        self._open(_Visit(topic, anchor) if topic in self.guide else _Visit(CONTENTS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= scaled_length(LEAST_WIDTH_WITH_TOPICS)
        self._side.setVisible(is_wide)
        self.contents.setVisible(not is_wide)
        for button in (self.back, self.contents):
            button.show_icon_only(self.width() < scaled_length(LEAST_WIDTH_WITH_LABELS))
        super().resizeEvent(event)

    @cached_property
    def _guide_search(self) -> GuideSearch:
        return GuideSearch(self.guide, map(load_guide, NAMES))

    def _lay_out(self) -> None:
        self._found = frame(centred(column(self.results), (14, 12, 14, 12)))
        self._stack = QStackedWidget()
        for widget in (self.view, self._found, self.nothing_found):
            self._stack.addWidget(widget)
        for button in self.topics.values():
            button.setProperty("look", "nav")
        self._side = scrolling(column(*self.topics.values(), STRETCH, spacing=0, margins=(12, 12, 4, 12)))
        self._side.setFixedWidth(scaled_length(TOPICS_WIDTH))
        bar = row(self.back, self.contents, self.box, margins=(16, 10, 16, 10), grow=self.box)
        body = row(self._side, self._stack, spacing=0, grow=self._stack)
        self.setLayout(column(frame(bar, "header"), body, spacing=0, grow=body))
        self._side.hide()  # Until the page is known to have room for it.
        self.contents.show_icon_only(True)

    def _open(self, visit: _Visit) -> None:
        if self._visits:
            self._note_place()
        self._visits.append(visit)
        self._show_visit()

    def _go_back(self) -> None:
        if self._is_searching():
            self.box.clear()
        elif len(self._visits) == 1:
            self.context.back_requested.emit()
        else:
            self._visits.pop()
            self._show_visit()

    def _redraw(self) -> None:
        self._note_place()
        self._show_visit()

    def _note_place(self) -> None:
        position = self.view.verticalScrollBar().value()
        self._visits[-1] = replace(self._visits[-1], query=self.box.text(), position=position)

    def _show_visit(self) -> None:
        visit = self._visits[-1]
        self.view.show_topic(self.guide[visit.topic], visit.anchor, visit.marked)
        if visit.position:
            self.view.scroll_to(visit.position)
        self.box.setText(visit.query)
        self._show_state()

    def _is_searching(self) -> bool:
        return bool(self.box.text().strip())

    def _search(self, query: str) -> None:
        if self._is_searching():
            self.results.show_things(self._guide_search.find(query))
            self.results.setCurrentRow(0)
        self._show_state()

    def _show_state(self) -> None:
        if self._is_searching():
            self._stack.setCurrentWidget(self._found if self.results.things else self.nothing_found)
        else:
            self._stack.setCurrentWidget(self.view)
        self.topics[self.view.topic.name].setChecked(True)

    def _open_result(self, result: Result) -> None:
        self._open(_Visit(result.topic.name, result.section.anchor, result.terms))
        self.view.setFocus()

    def _follow_link(self, url: QUrl) -> None:
        name = url.path().removesuffix(".md") or self.view.topic.name
        if url.scheme() == "page" and name == "welcome":
            self.context.welcome_requested.emit()
        elif url.scheme() == "page":
            self.context.page_requested.emit(name)
        elif not url.isRelative():
            open_link(url)
        elif name in self.guide:
            self._open(_Visit(name, url.fragment()))


def _caption(result: Result) -> Caption:
    return Caption(result.section.heading, dotted(result.topic.title if result.section.anchor else "", result.excerpt))
