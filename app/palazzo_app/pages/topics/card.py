"""One suggested wing: whether to make it, its name, and some of its conversations."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from palazzo.api.topics import Topic
from palazzo.api.wings import MAX_NAME_CHARACTERS
from palazzo.base.text import counted
from palazzo_app.widgets.basic import ElidedLabel, Label, column, row
from palazzo_app.widgets.formatting import one_line, showable

TITLES_INDENT = 38


class TopicCard(QFrame):
    ticked = Signal()

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic
        self.setProperty("look", "card")
        name = one_line(topic.name)
        self.tick = QCheckBox()
        self.tick.setChecked(True)
        self.tick.setAccessibleName(self.tr("Sort conversations into “{0}”").format(name))
        self.name = QLineEdit(showable(topic.name), placeholderText=name, maxLength=MAX_NAME_CHARACTERS)
        self.name.setAccessibleName(self.tr("Name of the wing “{0}”").format(name))
        amount = counted(len(topic.room_ids), self.tr("conversation"), self.tr("conversations"))
        size = Label(amount if topic.is_new else self.tr("{0} for a wing you have").format(amount), "muted")
        size.setMinimumWidth(130)
        heading = row(self.tick, self.name, size, spacing=12)
        titles = column(*(ElidedLabel(t, "small") for t in topic.titles), spacing=2, margins=(TITLES_INDENT, 0, 0, 0))
        self.setLayout(column(heading, titles, margins=(18, 12, 18, 14)))
        self.tick.toggled.connect(self.name.setEnabled)
        self.tick.toggled.connect(self.ticked)

    def as_chosen(self) -> Topic:
        """With no name typed, it keeps the suggested one."""
        typed = self.name.text().strip()
        return self.topic if typed in ("", showable(self.topic.name)) else replace(self.topic, name=typed)
