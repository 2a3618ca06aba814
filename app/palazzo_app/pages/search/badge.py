"""Says, for as long as it is so, that searches leave this computer."""

from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button
from palazzo_app.widgets.messages import translated


class SendingBadge(Button):
    def __init__(self, context: Context) -> None:
        super().__init__("", lambda: context.page_requested.emit("reranking"), "chip")
        self._palace = context.palace
        self._loading = context.jobs.lane(self)
        self.hide()

    def load(self) -> None:
        palace = self._palace
        self._loading.run(lambda: palace.reranking.recipient() if palace.reranking.choice().is_on else "", self._show)

    def _show(self, recipient: str) -> None:
        self.setText(self.tr("Searches are sent to {0} for reranking").format(translated(recipient).replace("&", "&&")))
        self.setVisible(bool(recipient))
