"""`palace.watching`: the folders in which new chats are picked up."""

from palazzo.api.part import Part, reads
from palazzo.base.errors import PalaceError
from palazzo.importing import watched_places
from palazzo.importing.watched_places import PLACES, Place

__all__ = ["PLACES", "Place", "Watching"]


class Watching(Part):
    resume = reads(watched_places.resume_watching)

    def switch(self, place: str, on: bool) -> None:
        watched_places.set_consent(self._store, place, on)
        self.resume()

    def findings(self) -> dict[str, int | PalaceError]:
        """For each watched place, how many files are there, or why it cannot be read."""
        findings: dict[str, int | PalaceError] = {}
        for place, folders in watched_places.watched(self._store).items():
            try:
                findings[place.key] = len(watched_places.look(place, folders))
            except PalaceError as error:
                findings[place.key] = error
        return findings
