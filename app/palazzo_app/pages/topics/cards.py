"""The cards of the preview: one for each suggested wing, and one for what stays unsorted."""

from dataclasses import dataclass, field, replace

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from palazzo.api.topics import Proposal, Topic
from palazzo.api.wings import MAX_NAME_CHARACTERS, sounds_private
from palazzo.base.text import counted, showable
from palazzo_app.controllers.context import Context
from palazzo_app.pages.topics.room_list import RoomList
from palazzo_app.widgets.basic import STRETCH, Button, Frame, Label, column, row
from palazzo_app.widgets.formatting import one_line
from palazzo_app.widgets.theme import scaled_length

INDENT = 38
MARGINS = (16, 10, 12, 8)


def conversations(count: int) -> str:
    one = QCoreApplication.translate("TopicsPage", "conversation")
    return counted(count, one, QCoreApplication.translate("TopicsPage", "conversations"))


@dataclass
class Edits:
    """What the user has changed on a card. It outlives the card, which a new preview replaces."""

    is_ticked: bool | None = None
    name: str | None = None
    is_private: bool = False
    is_unfolded: bool = False
    left_out: set[str] = field(default_factory=set)


class TopicCard(Frame):
    """One suggested wing: whether to make it, its name, and its conversations."""

    changed = Signal()
    removed = Signal()  # The user no longer wants this theme of their own.

    def __init__(self, context: Context, topic: Topic, edits: Edits) -> None:
        super().__init__("card")
        self.topic, self._edits, self._private_wings = topic, edits, context.private_wings
        name = one_line(topic.name)
        self.tick = QCheckBox()
        self.tick.setChecked(not topic.hides_unasked if edits.is_ticked is None else edits.is_ticked)
        self.tick.setAccessibleName(self.tr("Sort conversations into “{0}”").format(name))
        typed = showable(topic.name) if edits.name is None else edits.name
        self.name = QLineEdit(typed, placeholderText=name, maxLength=MAX_NAME_CHARACTERS)
        self.name.setAccessibleName(self.tr("Name of the wing “{0}”").format(name))
        self.private = QCheckBox(self.tr("Private"))
        self.private.setAccessibleName(self.tr("Keep {0} private").format(name))
        self.private.setToolTip(self.tr("Hidden from assistants"))
        self.amount = Label(look="muted")
        self.amount.setMinimumWidth(scaled_length(124))
        self.note = Label(look="small", wrap=True)
        self.rooms = RoomList(context, topic.room_ids, topic.titles, edits.left_out)
        self.remove_button = Button("", self.removed.emit, "quiet", icon="close", name=self.tr("Remove this topic"))
        field_and_button = row(self.name, self.remove_button, spacing=2, grow=self.name)
        heading = row(self.tick, field_and_button, self.private, self.amount, spacing=12, grow=field_and_button)
        below = column(self.note, self.rooms, spacing=0, margins=(INDENT, 0, 0, 0))
        self.setLayout(column(heading, below, spacing=4, margins=MARGINS))
        self.remove_button.setVisible(topic.request is not None)
        if topic.request is not None and topic.is_new and edits == Edits():
            edits.is_private = sounds_private(topic.name)
        self._refresh()
        self.rooms.unfold(edits.is_unfolded)
        self.tick.toggled.connect(self._keep_tick)
        self.name.textChanged.connect(self._keep_name)
        self.private.clicked.connect(self._keep_private)
        self.rooms.changed.connect(self._refresh)
        self.rooms.fold_button.clicked.connect(self._keep_fold)

    def controls(self) -> list[QWidget]:
        return [self.tick, self.name, self.remove_button, self.private, *self.rooms.controls()]

    def as_chosen(self) -> Topic:
        """The topic with its ticked conversations, under the name that was typed, or else the suggested one."""
        left_out = self._edits.left_out
        room_ids = [room for room in self.topic.room_ids if room not in left_out] if left_out else self.topic.room_ids
        return replace(self.topic, name=self._chosen_name(), room_ids=room_ids, private=self.private.isChecked())

    def _chosen_name(self) -> str:
        typed = self.name.text().strip()
        return self.topic.name if typed in ("", showable(self.topic.name)) else typed

    def _keep_tick(self, is_ticked: bool) -> None:
        self._edits.is_ticked = is_ticked
        self._refresh()

    def _keep_name(self, name: str) -> None:
        self._edits.name = name
        self._edits.is_private |= sounds_private(name)
        self._refresh()

    def _keep_private(self) -> None:
        self._edits.is_private = self.private.isChecked()

    def _keep_fold(self) -> None:
        self._edits.is_unfolded = self.rooms.is_unfolded

    def _refresh(self) -> None:
        name = self._chosen_name()
        is_same = name == self.topic.name
        is_private = (is_same and self.topic.private) or name.lower() in map(str.lower, self._private_wings.names)
        self.name.setEnabled(self.tick.isChecked())
        self.private.setChecked(is_private or self._edits.is_private)
        self.private.setEnabled(self.tick.isChecked() and not is_private)
        self.amount.setText(conversations(len(self.as_chosen().room_ids)))
        if is_private:
            self.note.show_text(self.tr("For your private wing of this name. Assistants cannot see what goes there."))
        else:
            self.note.show_text(self.tr("For your wing of this name.") if is_same and not self.topic.is_new else "")
        self.changed.emit()


class LeftCard(Frame):
    """The conversations that no wing is suggested for."""

    def __init__(self, context: Context, proposal: Proposal) -> None:
        super().__init__("card")
        self.room_ids = proposal.left_ids
        amount = Label(conversations(proposal.left), "muted")
        amount.setMinimumWidth(scaled_length(124))
        reason = self.tr("They fit no topic, or too few are alike. They stay where they are.")
        self.rooms = RoomList(context, proposal.left_ids, [reason], None)
        self.note = Label(look="small", wrap=True)
        heading = row(Label(self.tr("Left unsorted"), "strong"), STRETCH, amount)
        self.setLayout(column(heading, self.note, self.rooms, spacing=4, margins=MARGINS))
        unread = self.tr(
            "{0} cannot be sorted with a model that reads only English. Choose “Many languages” under "
            "Settings, Advanced, Search model."
        )
        self.note.show_text(unread.format(conversations(proposal.unread)) if proposal.unread else "")
