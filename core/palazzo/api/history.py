"""`palace.history`: taking steps back."""

from palazzo.api.part import Part, writes
from palazzo.editing import steps
from palazzo.editing.steps import Change, WouldExpose

__all__ = ["Change", "History", "WouldExpose"]


class History(Part):
    undo = writes(steps.undo)
