"""A palace whose store and service a test may reach. Front ends cannot."""

from palazzo import Palace
from palazzo.base.settings import Section
from palazzo.maintenance.upgrade import open_store


class InternalPalace(Palace):
    def __init__(self, store):
        super().__init__(store)
        self.store, self.service = store, self._service

    @classmethod
    def open_for(cls, audience, folder):
        return cls(open_store(folder, audience))


def settings_sections(parent=Section):
    """Every section of settings whose module is imported."""
    for kind in parent.__subclasses__():
        yield from [kind] if hasattr(kind, "section") else settings_sections(kind)
