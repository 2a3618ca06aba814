from PySide6.QtCore import QLocale

from palazzo.api.trash import Compressed
from palazzo_app.controllers.context import Context
from palazzo_app.pages.health.task_section import WorkingSection
from palazzo_app.widgets.basic import STRETCH, Button, row

WORTH_TELLING_BYTES = 10_000


class SpaceSection(WorkingSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Free up space"), self._compress)
        self.lay_out(
            self.tr("Space"),
            self.tr("Makes your palace as small as it can be. Every word is kept, even where it is repeated."),
            self.note,
            self.progress,
            row(self.button, STRETCH),
        )

    def _compress(self) -> None:
        self.work(self.tr("Freeing up space…"), self.context.palace.trash.compress, self._show)

    def _show(self, result: Compressed) -> None:
        if result.bytes_freed < WORTH_TELLING_BYTES:
            words = self.tr("There was nothing to free. Your palace takes {1}.")
        else:
            words = self.tr("Freed {0}. Your palace now takes {1}.")
        lines = [words.format(_size(result.bytes_freed), _size(result.bytes_after))]
        if result.repeats:
            repeats = self.tr("Messages that repeat another, and show once in search: {0}.")
            lines.append(repeats.format(QLocale().toString(result.repeats)))
        self.say("\n".join(lines))


def _size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
