"""Beside the map: the rooms of what is chosen on it, and the tunnels that lead away."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QStackedWidget

from palazzo.api.graph import Crossing, Crossings, MappedRoom, RoomRef
from palazzo.base.text import counted
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.components.editing.room_menu import RoomMenu
from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, ElidedLabel, Label, column, wrapping
from palazzo_app.widgets.link_list import PADDING, Caption, LinkList, dotted


class Tunnel(NamedTuple):
    crossing: Crossing
    start: RoomRef
    end: RoomRef


def tunnels_from(crossings: Crossings, wing: str | None) -> list[Tunnel]:
    tunnels = [
        Tunnel(crossing, *(crossing.ends[::-1] if wing == pair[1] else crossing.ends))
        for pair, between in crossings.items()
        if wing is None or wing in pair
        for crossing in between
    ]
    return sorted(tunnels, key=lambda tunnel: not tunnel.crossing.is_explicit)


class SidePanel(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._wing: str | None = None
        self.title = ElidedLabel(look="heading")
        self.detail = ElidedLabel(look="small")
        self.rooms = LinkList(self.tr("Conversations"), self._caption, marks_choice=True)
        self.tunnels = LinkList(self.tr("Links"), self._tunnel_caption)
        self.nothing = Label(look="muted", wrap=True, centred=True)
        self.nothing.setMargin(14)
        self.rooms_tab = Button(self.tr("Conversations"), lambda: self.turn_to(self.rooms), "tab")
        self.tunnels_tab = Button(self.tr("Links"), lambda: self.turn_to(self.tunnels), "tab")
        self._body = QStackedWidget()
        for widget in (self.rooms, self.tunnels, self.nothing):
            self._body.addWidget(widget)
        for tab in (self.rooms_tab, self.tunnels_tab):
            tab.setCheckable(True)
        self.rooms.opened.connect(lambda mapped: context.place_requested.emit(Place(mapped.room.room_id)))
        self.rooms.setSelectionMode(LinkList.SelectionMode.ExtendedSelection)
        self.rooms.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.rooms.customContextMenuRequested.connect(self._pop_up_menu)
        bind_keys(self.rooms, self.menu)
        self.tunnels.opened.connect(lambda tunnel: context.place_requested.emit(Place(tunnel.end.room_id)))
        self.setProperty("look", "card")
        words = column(self.title, self.detail, spacing=0, margins=(PADDING, 6, PADDING, 0))
        self.setLayout(column(words, wrapping(self.rooms_tab, self.tunnels_tab), self._body, margins=6))
        self.turn_to(self.rooms)

    def show_rooms(self, wing: str | None, rooms: list[MappedRoom], detail: str, *, keep_place: bool) -> None:
        if wing != self._wing:
            self.rooms.show_things([])
        self._wing = wing
        self.title.setText(formatting.wing_name(wing) if wing else self.tr("All wings"))
        self.detail.setText(detail)
        self.rooms.show_things(rooms, keep_place=keep_place)
        self.turn_to(self._list)

    def show_tunnels(self, tunnels: list[Tunnel]) -> None:
        self.tunnels.show_things(tunnels)
        self.turn_to(self._list)

    def turn_to(self, listed: LinkList) -> None:
        self._list = listed
        self.rooms_tab.setChecked(listed is self.rooms)
        self.tunnels_tab.setChecked(listed is self.tunnels)
        no_tunnels = self.tr("No links so far. One appears when conversations in two wings share a name or a title.")
        self.nothing.setText(self.tr("No conversations here.") if listed is self.rooms else no_tunnels)
        self._body.setCurrentWidget(listed if listed.things else self.nothing)

    def enter_rooms(self) -> None:
        self.turn_to(self.rooms)
        self.rooms.setCurrentRow(0)
        self.rooms.setFocus()

    def menu(self) -> RoomMenu | None:
        chosen = [mapped.room for mapped in self.rooms.chosen_things]
        return RoomMenu(self._context, self, chosen) if chosen else None

    def _pop_up_menu(self, point: QPoint) -> None:
        if menu := self.menu():
            menu.popup(self.rooms.viewport().mapToGlobal(point))

    def _caption(self, mapped: MappedRoom) -> Caption:
        size = counted(mapped.drawers, self.tr("message"), self.tr("messages"))
        wing = "" if self._wing else formatting.wing_name(mapped.room.wing, 40)
        return Caption(mapped.room.title, dotted(formatting.day(mapped.room.ended_at), wing or size))

    def _tunnel_caption(self, tunnel: Tunnel) -> Caption:
        wings = " → ".join(formatting.wing_name(end.wing, 24) for end in (tunnel.start, tunnel.end))
        return Caption(tunnel.crossing.label or self.tr("Link"), dotted(wings, tunnel.end.title))
