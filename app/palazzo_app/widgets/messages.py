"""The core's messages, in the window's language."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from palazzo.base.messages import worded

CONTEXT = "Messages"


def translated(text: str | None) -> str:
    """A `Message` in the language in use. Other text, such as an old receipt's English, stays as it is."""
    return worded(text or "", partial(QCoreApplication.translate, CONTEXT))
