"""`palace.topics`: sorting rooms into wings by topic, and finding related ones."""

from collections.abc import Sequence

from palazzo.api.part import Part, reads, writes
from palazzo.knowledge.topics import auto_sorting, matching, proposals, related, unsorted
from palazzo.knowledge.topics.proposals import MOST_NAMED, Proposal, Topic, Translate
from palazzo.knowledge.topics.themes import ThemeVectors

__all__ = ["MOST_NAMED", "Proposal", "Topic", "Topics"]


class Topics(Part):
    rooms = reads(proposals.listed_rooms)
    has_wings = reads(matching.has_topic_wings)
    settings = reads(unsorted.topic_settings)
    worth_offering = reads(unsorted.worth_offering)
    related = reads(related.related_rooms)

    accept = writes(proposals.accept)
    decline_offer = writes(unsorted.decline_offer)
    undo_sorting = writes(auto_sorting.undo_sorting)
    set_sort_new_rooms = writes(auto_sorting.set_sort_new_rooms)

    def propose(self, named: Sequence[str] = (), translate: Translate = str) -> Proposal:
        """Suggest wings, changing nothing. `named` are the user's own themes; `translate` words the built-in ones."""
        # Looking for the model may write, which fails inside the preview's read once another process has written.
        embed = self._embed_themes if self._has_model() else lambda _: None
        return proposals.propose(self._store, embed, named, translate)

    def _embed_themes(self, names: Sequence[str]) -> ThemeVectors | None:
        packed = self._service.call("embed_themes", names=list(names))
        return ThemeVectors.unpacked(packed, len(names)) if packed else None
