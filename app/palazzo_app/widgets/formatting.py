"""Turning stored text and times into what widgets can safely show."""

import html
import re
import unicodedata
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale
from PySide6.QtGui import QKeySequence

from palazzo.api.drawers import Kind
from palazzo.base.text import showable


def one_line(text: str, limit: int = 200) -> str:
    line = showable(" ".join(text[: limit * 4].split()))
    return line if len(line) <= limit else line[: limit - 1] + "…"


def wing_name(name: str, limit: int = 200) -> str:
    """A wing's name on one line. An assistant's own, which tools call `wing_codex`, reads “Codex’s wing”."""
    if owner := re.fullmatch(r"wing_([^\sA-Z]+)", name):
        name = QCoreApplication.translate("Wings", "{0}’s wing").format(owner[1].replace("_", " ").title())
    return one_line(name, limit)


def button_text(text: str, limit: int = 60) -> str:
    """One line with “&” escaped, because buttons and menus take it for a shortcut."""
    return one_line(text, limit).replace("&", "&&")


def tooltip(text: str) -> str:
    """The text as escaped HTML, because tooltips otherwise guess whether they hold HTML."""
    return f"<qt>{html.escape(showable(text)).replace(chr(10), '<br>')}</qt>"


def key_text(keys: str | QKeySequence.StandardKey) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def utf16_length(text: str) -> int:
    """The length in UTF-16 units, in which Qt counts positions."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def has_wide_letters(text: str) -> bool:
    return any(unicodedata.east_asian_width(letter) == "W" for letter in text)


def kind_name(kind: Kind) -> str:
    return {
        "speech": QCoreApplication.translate("Kinds", "Message"),
        "reasoning": QCoreApplication.translate("Kinds", "Reasoning"),
        "tool": QCoreApplication.translate("Kinds", "Tool"),
        "attachment": QCoreApplication.translate("Kinds", "Attachment"),
        "context": QCoreApplication.translate("Kinds", "Background given to the AI"),
    }[kind]


def day(moment: str | None) -> str:
    return _formatted(moment, day_pattern())


def month(moment: str | None) -> str:
    return _formatted(moment, month_pattern())


def day_and_time(moment: str | None) -> str:
    return _formatted(moment, QCoreApplication.translate("Dates", "{0}, {1}").format(day_pattern(), _clock_pattern()))


def file_size(size: int) -> str:
    return QLocale().formattedDataSize(size, 0 if size < 10**6 else 1, QLocale.DataSizeFormat.DataSizeSIFormat)


def _clock_pattern() -> str:
    return "h:mm AP" if "a" in QLocale().timeFormat(QLocale.FormatType.ShortFormat).lower() else "HH:mm"


def day_pattern() -> str:
    return QCoreApplication.translate("Dates", "d MMM yyyy")


def month_pattern(*, short: bool = False) -> str:
    if short:
        return QCoreApplication.translate("Dates", "MMM yyyy")
    return QCoreApplication.translate("Dates", "MMMM yyyy")


def _formatted(moment: str | None, pattern: str) -> str:
    if moment is None:
        return ""
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(datetime.fromisoformat(moment).timestamp())), pattern)
