"""`palace.topics`: sorting rooms into wings by topic, and finding related ones."""

from palazzo.api.part import Part, reads, writes
from palazzo.knowledge.topics import auto_sorting, proposals, room_vectors, unsorted
from palazzo.knowledge.topics.proposals import Proposal, Topic

__all__ = ["Proposal", "Topic", "Topics"]


class Topics(Part):
    propose = reads(proposals.propose)
    has_wings = reads(auto_sorting.has_topic_wings)
    settings = reads(unsorted.topic_settings)
    worth_offering = reads(unsorted.worth_offering)
    related = reads(room_vectors.related_rooms)

    accept = writes(proposals.accept)
    undo_sorting = writes(auto_sorting.undo_sorting)
    set_sort_new_rooms = writes(auto_sorting.set_sort_new_rooms)
