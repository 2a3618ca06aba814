"""Making conversations or wings private. The user is asked only if there is more that could go with them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QWidget

from palazzo.api.history import Change
from palazzo.api.rooms import Repeat, Repeats
from palazzo_app.components.editing.repeats_dialog import RepeatsDialog, needs_asking
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.jobs import Done, Failed
from palazzo_app.widgets.basic import Action


class Hiding(QObject):
    def __init__(self, context: Context, parent: QWidget, name: str, summary: str) -> None:
        """`name` is what the dialog calls the chosen things, and `summary` is for the toast."""
        super().__init__()
        self._context, self._window, self._summary = context, parent.window(), summary
        self._name = name
        self._dialog = partial(
            RepeatsDialog, context, self._window, self.tr("Make {0} private?").format(name), self.tr("Make private")
        )
        self._explanation = self.tr("Assistants will no longer be able to search or read it.")

    def rooms(self, room_ids: Sequence[str]) -> None:
        rooms, chosen = self._context.palace.rooms, list(room_ids)

        def go(including: list[Repeat]) -> None:
            self._context.edit(partial(rooms.make_private, list(chosen), including=including), self._summary)

        def offer(found: tuple[Repeats, list[str]]) -> None:
            repeats, days = found
            if not (days or needs_asking(repeats)):
                go([])
                return
            dialog = self._dialog(lambda **options: rooms.repeats(list(chosen), **options), go)

            def take_days(is_on: bool) -> None:
                chosen[:] = [*room_ids, *(days if is_on else ())]
                dialog.look_again()

            all_days = QCheckBox(self.tr("Also the other days of this chat ({0:,}), and later ones").format(len(days)))
            all_days.toggled.connect(take_days)
            dialog.ask(self._explanation, repeats, *([all_days] if days else []))

        self._context.jobs.run(lambda: (rooms.repeats(room_ids), rooms.other_days(room_ids)), offer, owner=self._window)

    def wings(
        self,
        names: Sequence[str],
        done: Done[Change] = None,
        failed: Failed | None = None,
        cancelled: Action | None = None,
    ) -> None:
        wings = self._context.palace.wings
        look, hide = partial(wings.repeats, names), partial(wings.set_private, names, True)

        def go(including: list[Repeat]) -> None:
            self._context.edit(partial(hide, including=including), self._summary, done, failed)

        def offer(repeats: Repeats) -> None:
            if not needs_asking(repeats):
                go([])
                return
            dialog = self._dialog(look, go)
            if cancelled:
                dialog.rejected.connect(cancelled)
            dialog.ask(self._explanation, repeats)

        self._context.jobs.run(look, offer, failed, self._window)

    def repeats_of(self, wing: str) -> None:
        """Offers to hide what repeats a wing that has just become private as a part of another edit."""
        wings = self._context.palace.wings
        look = partial(wings.repeats, [wing])

        def go(including: list[Repeat]) -> None:
            self._context.edit(partial(wings.set_private, [wing], True, including=including), self._summary)

        def offer(repeats: Repeats) -> None:
            if needs_asking(repeats):
                question, action = self.tr("Hide what repeats it too?"), self.tr("Make private")
                dialog = RepeatsDialog(self._context, self._window, question, action, look, go)
                dialog.ask(self.tr("{0} is private now.").format(self._name), repeats)

        self._context.jobs.run(look, offer, owner=self._window)
