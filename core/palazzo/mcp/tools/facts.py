"""The knowledge graph."""

from dataclasses import asdict
from functools import partial
from typing import Annotated

from palazzo.api.facts import Direction, Fact, key_of
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import UNLISTED, Day, Limit, Offset, Result, tool

VALUE_TOKENS = 700


@tool("reads", essential=True, quotes=True, asks="entity")
def kg_query(
    session: Session, entity: str, as_of: Day | None = None, direction: Direction = "both", offset: Offset = 0
) -> Result:
    """Dated facts about a person or thing."""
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
    source_closet: Annotated[str, UNLISTED] | None = None,
    source_file: str | None = None,
    source_drawer_id: str | None = None,
) -> Result:
    """Record a fact, such as Maya, works_at, Acme. Earlier values stay: supersede those."""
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
    """End a fact."""
    fact = session.palace.facts.invalidate(*_stored(session, subject, predicate, object), ended)
    return {"success": True, "fact": str(session.palace.masking.fact(fact)), "ended": fact.valid_to}


@tool("changes", essential=True)
def kg_supersede(
    session: Session, subject: str, predicate: str, old_object: str, new_object: str, at: Day | None = None
) -> Result:
    """Replace a fact's value."""
    stored = _stored(session, subject, predicate, old_object)
    facts = session.palace.facts.supersede(*stored, new_object, at, actor=session.client)
    old, new = map(session.palace.masking.fact, facts)
    return {"success": True, "triple_id": new.fact_id, "fact": str(new), "superseded": old.object}


@tool("changes")
def forget_fact(session: Session, fact_id: str) -> Result:
    """Remove a fact altogether, when asked to forget it."""
    return {"success": True, "step_id": session.palace.facts.remove([fact_id], actor=session.client).step_id}


@tool("reads", quotes=True, asks="entity")
def kg_timeline(session: Session, entity: str | None = None, limit: Limit = 100, offset: Offset = 0) -> Result:
    """Facts in order of time."""
    found = session.palace.facts.timeline(entity, limit=limit, offset=offset)
    page = budget.page("timeline", map(partial(_shown, session), found.items), found.total, offset)
    return {"entity": budget.clipped(entity or "all"), **page, "limit": limit}


@tool("reads", quotes=True)
def kg_stats(session: Session) -> Result:
    """Count facts."""
    return asdict(session.palace.facts.stats())


def _stored(session: Session, subject: str, predicate: str, value: str) -> tuple[str, str, str]:
    """A current fact as it is kept, given as it was shown, or by a name that can mean only one subject."""
    wanted, shown = (key_of(predicate), key_of(value)), session.palace.masking.fact
    meant = {
        key_of(fact.subject): (fact.subject, predicate, fact.object)
        for fact in session.palace.facts.list(subject)
        if fact.current and fact.direction == "outgoing"
        if wanted in [(key_of(fact.predicate), key_of(each.object)) for each in (fact, shown(fact))]
    }
    given = meant.get(key_of(subject), (subject, predicate, value))
    return next(iter(meant.values())) if len(meant) == 1 else given


def _shown(session: Session, fact: Fact) -> Result:
    values = asdict(session.palace.masking.fact(fact)).items()
    return {key: budget.clipped(value, VALUE_TOKENS) if isinstance(value, str) else value for key, value in values}
