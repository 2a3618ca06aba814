"""`palace.facts`: what is known about people and things, and when it held."""

from palazzo.api.part import Part, reads, waking, writes
from palazzo.knowledge.graph import entities, fact_edits, facts
from palazzo.knowledge.graph.entities import Entity, SourcedFact, span
from palazzo.knowledge.graph.facts import Direction, Fact, Statement
from palazzo.knowledge.graph.names import key_of
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.records import MAX_LIMIT

__all__ = ["Direction", "Entity", "Fact", "Facts", "SourcedFact", "Statement", "Validity", "key_of", "span"]


class Facts(Part, facts.Facts):
    entities = reads(entities.entities)

    add = waking(facts.Facts.add)
    invalidate = waking(facts.Facts.invalidate)
    supersede = waking(facts.Facts.supersede)

    # The user's own edits, each a step that can be undone.
    state = writes(fact_edits.add)
    edit = writes(fact_edits.edit)
    end = writes(fact_edits.end)
    remove = writes(fact_edits.remove)

    def list(self, entity: str | None = None) -> list[Fact]:
        """Every fact, or every one about an entity, oldest first."""
        with self._store.reading():
            offsets = range(0, self.timeline(entity, limit=1).total, MAX_LIMIT)
            return [fact for at in offsets for fact in self.timeline(entity, limit=MAX_LIMIT, offset=at).items]
