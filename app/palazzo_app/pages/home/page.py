"""The palace at a glance: a map of its wings, what is in them, and when it was said."""

from threading import Event

from PySide6.QtCore import QPoint
from PySide6.QtGui import QHideEvent, QResizeEvent

from palazzo.api.graph import Crossings, MappedWing, PalaceMap, Period, activity
from palazzo.api.wings import Wing
from palazzo.base.text import counted
from palazzo_app.components.editing.wing_menu import WingMenu
from palazzo_app.components.live_views import LivePage
from palazzo_app.controllers.context import Context
from palazzo_app.pages.home.calendar import Calendar, period_name
from palazzo_app.pages.home.side_panel import SidePanel, tunnels_from
from palazzo_app.pages.home.tiles import conversations
from palazzo_app.pages.home.wing_map import WingMap
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, ElidedLabel, EmptyState, Label, column, row, shortcut
from palazzo_app.widgets.link_list import dotted
from palazzo_app.widgets.theme import scaled_length, side_width


class HomePage(LivePage[PalaceMap]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.palace_map: PalaceMap | None = None
        self.crossings: Crossings | None = None  # None until the implied tunnels are known too.
        self.wing: str | None = None
        self.period: Period | None = None
        self._skipped: list[int] = []  # For each step into the smaller wings, how many larger ones it left.
        self._tunnel_lane = context.jobs.lane(self)
        self._is_hidden = Event()
        self.map = WingMap()
        self.contents = SidePanel(context)
        self.calendar = Calendar()
        self.totals = ElidedLabel(look="muted")
        self.larger_button = Button(self.tr("Larger wings"), self._show_larger, "quiet", icon="back")
        self.wing_chip = Button("", lambda: self.choose(None, self.period), "chip", name=self.tr("Show all wings"))
        self.period_chip = Button("", lambda: self.choose(self.wing, None), "chip", name=self.tr("Show all days"))
        self._lay_out()
        self._connect()

    def read(self) -> PalaceMap:
        known, fresh = self.palace_map, self.palace.graph.map()
        return known if known and known == fresh else fresh

    def present(self, palace_map: PalaceMap) -> None:
        if palace_map is not self.palace_map:
            self.palace_map = palace_map
            wings = counted(len(palace_map.wings), self.tr("wing"), self.tr("wings"))
            self.totals.setText(dotted(wings, conversations(len(palace_map.rooms))))
            self.show_contents(bool(palace_map.rooms))
            if sum(self._skipped) >= len(palace_map.wings):
                self._skipped = []
            self._show_wings()
            is_there = any(wing.name == self.wing for wing in palace_map.wings)
            self.choose(self.wing if is_there else None, self.period, keep_place=True)
        self._find_tunnels(palace_map)

    def choose(self, wing: str | None, period: Period | None, *, keep_place: bool = False) -> None:
        if not self.palace_map:
            return
        has_other_rooms = keep_place or wing != self.wing
        self.wing, self.period = wing, period
        chosen = next((each for each in self.palace_map.wings if each.name == wing), None)
        rooms = chosen.rooms if chosen else self.palace_map.rooms
        listed = [room for room in rooms if room.is_active_in(period)]
        when = period_name(period) if period else ""
        private = self.tr("Private") if chosen and chosen.private else ""
        self.contents.show_rooms(wing, listed, dotted(conversations(len(listed)), when, private), keep_place=keep_place)
        self.map.mark(wing, period)
        self.calendar.days.period = period
        self.calendar.days.update()
        if has_other_rooms:
            self.contents.show_tunnels(tunnels_from(self.crossings or {}, wing))
            self.calendar.show_activity(activity(rooms))
            self.calendar.setVisible(any(room.days for room in self.palace_map.rooms))
        for chip, words in ((self.wing_chip, formatting.wing_name(wing or "")), (self.period_chip, when)):
            chip.setText(f"{formatting.button_text(words, 20)}  ×")
            chip.setVisible(bool(words))

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_hidden.set()
        super().hideEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.contents.setFixedWidth(max(side_width(236), min(self.width() * 3 // 10, scaled_length(380))))

    def _lay_out(self) -> None:
        words = column(Label(self.tr("Your palace"), "title"), self.totals, spacing=0)
        header = row(words, self.larger_button, self.wing_chip, self.period_chip, margins=(9, 0, 0, 0), grow=words)
        middle = row(self.map, column(self.contents, margins=(0, 9, 0, 9)), spacing=6, grow=self.map)
        calendar = column(self.calendar, margins=(9, 0, 0, 0))
        full = column(header, middle, calendar, spacing=4, margins=(19, 16, 28, 16), grow=middle)
        bring = Button(self.tr("Import conversations"), lambda: self.context.page_requested.emit("import"), "primary")
        detail = self.tr("Bring in some conversations, and their wings will appear here.")
        self.lay_out(full, EmptyState("home", self.tr("Your palace is empty"), detail), bring)
        for widget in (self.larger_button, self.wing_chip, self.period_chip):
            widget.hide()

    def _connect(self) -> None:
        self.map.wing_chosen.connect(lambda wing: self.choose(wing, self.period))
        self.map.wing_entered.connect(self.contents.enter_rooms)
        self.map.room_opened.connect(self.context.place_requested)
        self.map.menu_requested.connect(self._show_wing_menu)
        self.map.smaller_requested.connect(self._show_smaller)
        self.calendar.days.period_chosen.connect(lambda period: self.choose(self.wing, period))
        shortcut(self, "Esc", self._step_out)

    def _step_out(self) -> None:
        if self.period:
            self.choose(self.wing, None)
        elif self.wing:
            self.choose(None, None)
            self.map.setFocus()
        else:
            self._show_larger()

    def _show_smaller(self, skipped: int) -> None:
        self._skipped.append(skipped)
        self._show_wings()

    def _show_larger(self) -> None:
        self._skipped = self._skipped[:-1]
        self._show_wings()

    def _show_wings(self) -> None:
        self.map.show_wings(self.palace_map.wings[sum(self._skipped) :] if self.palace_map else [])
        self.larger_button.setVisible(bool(self._skipped))

    def _show_wing_menu(self, wing: MappedWing, point: QPoint) -> None:
        WingMenu(self.context, self, [Wing(wing.name, wing.private, len(wing.rooms))]).popup(point)

    def _find_tunnels(self, palace_map: PalaceMap) -> None:
        """Load tunnels after the map is shown: implied ones need every room's closet, which is slow at first."""
        if self.isVisible():
            self._is_hidden.clear()
            graph, has_several = self.palace.graph, len(palace_map.wings) > 1
            self._tunnel_lane.run(lambda: graph.crossings(self._is_hidden) if has_several else {}, self._show_crossings)

    def _show_crossings(self, crossings: Crossings | None) -> None:
        if crossings is not None:
            self.crossings = crossings
            self.map.show_crossings(crossings)
            self.contents.show_tunnels(tunnels_from(crossings, self.wing))
