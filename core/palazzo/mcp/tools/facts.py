"""The knowledge graph."""

from dataclasses import asdict
from functools import partial

from palazzo.api.facts import Direction, Fact
from palazzo.api.masking import MASK
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Day, Limit, Offset, Result, tool

VALUE_TOKENS = 700


@tool("reads", essential=True, quotes=True, asks="entity")
def kg_query(
    session: Session, entity: str, as_of: Day | None = None, direction: Direction = "both", offset: Offset = 0
) -> Result:
    """Facts about a person, project or thing, with when each held. With `as_of`, only those that held then."""
    found = session.palace.facts.query(entity, as_of, direction, offset=offset)
    # Each fact is sent twice: in `facts`, and under its standing.
    page = budget.page(
        "facts", map(partial(_shown, session), found.items), found.total, offset, budget.PAGE_TOKENS // 2
    )
    grouped = {
        f"{standing}_facts": [fact for fact in page["facts"] if fact["standing"] == standing]
        for standing in ("active", "historical", "future")
    }
    return {"entity": budget.clipped(entity), "as_of": as_of, **grouped, **page}


@tool("adds", essential=True, idempotent=True)
def kg_add(
    session: Session,
    subject: str,
    predicate: str,
    object: str,
    valid_from: Day | None = None,
    valid_to: Day | None = None,
    source_closet: str | None = None,
    source_file: str | None = None,
    source_drawer_id: str | None = None,
) -> Result:
    """Record a fact, such as Maya, works_at, Acme. Name the drawer that says so, if there is one. It does not end
    earlier values: supersede those.
    """
    fact = session.palace.facts.add(
        subject,
        predicate,
        object,
        valid_from=valid_from,
        valid_to=valid_to,
        source_drawer_id=source_drawer_id,
        source_closet=source_closet,
        source_file=source_file,
        actor=session.client,
    )
    return {"success": True, "triple_id": fact.fact_id, "fact": str(session.palace.masking.fact(fact))}


@tool("changes")
def kg_invalidate(session: Session, subject: str, predicate: str, object: str, ended: Day | None = None) -> Result:
    """End a fact, by default now. It stays in the timeline."""
    fact = session.palace.facts.invalidate(*_stored(session, subject, predicate, object), ended)
    return {"success": True, "fact": str(session.palace.masking.fact(fact)), "ended": fact.valid_to}


@tool("changes", essential=True)
def kg_supersede(
    session: Session, subject: str, predicate: str, old_object: str, new_object: str, at: Day | None = None
) -> Result:
    """End one value and start the next at one instant, by default now."""
    stored = _stored(session, subject, predicate, old_object)
    facts = session.palace.facts.supersede(*stored, new_object, at, actor=session.client)
    old, new = map(session.palace.masking.fact, facts)
    return {"success": True, "triple_id": new.fact_id, "fact": str(new), "superseded": old.object}


@tool("reads", quotes=True, asks="entity")
def kg_timeline(session: Session, entity: str | None = None, limit: Limit = 100, offset: Offset = 0) -> Result:
    """Facts in the order in which they began, about one entity or all."""
    found = session.palace.facts.timeline(entity, limit=limit, offset=offset)
    page = budget.page("timeline", map(partial(_shown, session), found.items), found.total, offset)
    return {"entity": budget.clipped(entity or "all"), **page, "limit": limit}


@tool("reads", quotes=True)
def kg_stats(session: Session) -> Result:
    """How many entities and facts there are, and which predicates are in use."""
    return asdict(session.palace.facts.stats())


def _stored(session: Session, subject: str, predicate: str, value: str) -> tuple[str, str, str]:
    """A current fact as it is kept, given as it was shown."""
    if MASK in value:
        for fact in session.palace.facts.list(subject):
            if fact.current and (fact.predicate, session.palace.masking.fact(fact).object) == (predicate, value):
                return subject, predicate, fact.object
    return subject, predicate, value


def _shown(session: Session, fact: Fact) -> Result:
    values = asdict(session.palace.masking.fact(fact)).items()
    return {key: budget.clipped(value, VALUE_TOKENS) if isinstance(value, str) else value for key, value in values}
