"""What was deleted, and the way back."""

from functools import partial

from PySide6.QtWidgets import QFrame

from palazzo.text import counted
from palazzo.tidying import trash
from palazzo.tidying.trash import Trashed
from palazzo_app.context import Context
from palazzo_app.display import day_and_time, one_line
from palazzo_app.pages.assistants.tab import ListTab, client_name
from palazzo_app.widgets import Button, ElidedLabel, EmptyState, Label, column, frame, row


class TrashTab(ListTab[Trashed]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        words = Label(self.tr("Assistants cannot see the trash, and only you can bring things back."), "muted")
        words.setWordWrap(True)
        self.restore_all_button = Button(self.tr("Restore all"), partial(self._restore, None))
        heading = row(words, self.restore_all_button)
        heading.setStretchFactor(words, 1)
        detail = self.tr("Whatever an assistant deletes waits here, so that you can bring it back.")
        self.lay_out(frame(heading), EmptyState("done", self.tr("The trash is empty"), detail))

    def read(self) -> list[Trashed]:
        return trash.contents(self.store, limit=self.limit + 1)

    def card(self, entry: Trashed) -> QFrame:
        who = self.tr("Deleted by {0}").format(client_name(entry.trashed_by)) if entry.trashed_by else ""
        facts = "  ·  ".join(filter(None, [entry.wing, who, day_and_time(entry.trashed_at)]))
        words = column(ElidedLabel(entry.title, "strong"), ElidedLabel(facts, "small"), spacing=0)
        name = self.tr("Restore this message to “{0}”").format(one_line(entry.title))
        heading = row(words, Button(self.tr("Restore"), partial(self._restore, entry), name=name))
        heading.setStretchFactor(words, 1)
        preview = Label(f"{one_line(entry.speaker, 40)}: {one_line(entry.preview, 240)}", wrap=True)
        preview.setMinimumWidth(1)  # A long word must not widen the page.
        return frame(column(heading, preview, margins=(18, 12, 18, 14)), "card")

    def _restore(self, entry: Trashed | None) -> None:
        def restore() -> int:
            drawers = [each.drawer_id for each in ([entry] if entry else trash.contents(self.store, limit=-1))]
            trash.restore(self.store, drawers)
            self.context.palace.index_soon()
            return len(drawers)

        def done(count: int) -> None:
            amount = counted(count, self.tr("message"), self.tr("messages"))
            self.context.announced.emit(self.tr("{0} restored").format(amount))
            self.context.index.refresh()
            self.load()

        self.context.jobs.run(restore, done, owner=self)
