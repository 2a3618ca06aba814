"""A palace whose store and service a test may reach. Front ends cannot."""

from palazzo import Palace
from palazzo.maintenance.upgrade import open_store


class InternalPalace(Palace):
    @classmethod
    def open_for(cls, audience, folder):
        return cls(open_store(folder, audience))
