"""Choosing the window's language and loading its translation."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from palazzo.base.errors import PalaceError
from palazzo.base.resources import resources_folder
from palazzo.base.settings import Preferences, UserSettings

CHINESE = "zh_CN"
NAMES = {"en": "English", CHINESE: "简体中文"}  # Each in its own language, for someone who cannot read the other.

_translators: list[QTranslator] = []


def chosen_language() -> str:
    try:
        return UserSettings().read(Preferences).language
    except PalaceError:  # Opening the palace reports it.
        return "system"


def language_for(choice: str, preferred: Iterable[str] | None = None) -> str:
    """The language that a setting means. “system” never gives Simplified Chinese to a reader of Traditional."""
    if choice != "system":
        return choice
    for tag in QLocale.system().uiLanguages() if preferred is None else preferred:
        locale = QLocale(tag)
        if locale.language() == QLocale.Language.Chinese:
            return CHINESE if locale.script() == QLocale.Script.SimplifiedHanScript else "en"
        if locale.language() == QLocale.Language.English:
            break
    return "en"


def language_in_use() -> str:
    return CHINESE if _translators else "en"


def use_language(choice: str) -> None:
    """Sets the language of the widgets that are built from now on."""
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    locale = QLocale.system()
    _set_chinese_font(language_for(choice) == CHINESE)
    if language_for(choice) == CHINESE:
        locale = QLocale(CHINESE)
        _install(f"qtbase_{CHINESE}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _install(f"palazzo_{CHINESE}", str(resources_folder() / "translations"))
    elif locale.language() == QLocale.Language.Chinese:
        locale = QLocale("en_GB")  # Or English dates would have Chinese months.
    QLocale.setDefault(locale)


def _set_chinese_font(is_wanted: bool) -> None:
    """Adds a Chinese fallback font, or an English system may draw the Japanese shapes of the characters."""
    font = QApplication.font()
    family = {"darwin": "PingFang SC", "win32": "Microsoft YaHei UI"}.get(sys.platform, "Noto Sans CJK SC")
    own, *fallbacks = font.families() or [font.family()]
    families = [own, *(each for each in fallbacks if each != family), *([family] if is_wanted else [])]
    if families != [own, *fallbacks]:
        font.setFamilies(families)
        QApplication.setFont(font)


def _install(name: str, folder: str) -> None:
    translator = QTranslator()
    if translator.load(name, folder):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)
