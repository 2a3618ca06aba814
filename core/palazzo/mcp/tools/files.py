"""Importing files, and putting away what came from files that are gone."""

from collections import Counter
from typing import Annotated, Literal, get_args

from msgspec import Meta

from palazzo.api.assistants import NotAllowed
from palazzo.api.imports import ImportOptions, summary_lines
from palazzo.base.errors import UnreadableInput
from palazzo.base.text import counted
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import UNLISTED, Result, tool

SAMPLE_ROOMS = 5


@tool("adds", idempotent=True, quotes=True, asks="source")
def mine(
    session: Session,
    source: str,
    mode: Literal["projects", "convos", "extract"] = "projects",
    wing: str | None = None,
    agent: Annotated[str, UNLISTED] = "mempalace",
    limit: Annotated[int, Meta(ge=0)] = 0,
    dry_run: bool = False,
    extract: Annotated[Literal["exchange", "general"], UNLISTED] = "exchange",
    include_ignored: list[str] | None = None,
    include_subagents: bool = False,
) -> Result:
    """Import a path that the user has allowed. `projects` keeps all text files; the others, chats and documents."""
    from palazzo.api.mining import MineRequest  # The importers are slow to load.

    mining = session.palace.mining
    root = mining.allowed(source)
    paths = [root, *(mining.allowed(root / name) for name in include_ignored or ())]
    options = ImportOptions(wing, "projects" if mode == "projects" else "convos")
    asked = MineRequest(paths, options, limit or None, include_subagents)
    result = {"success": True, "mode": mode, "dry_run": dry_run}
    if dry_run:
        files = mining.files_to_read(asked)
        return result | {"output": f"It would read {counted(len(files), 'file')}.", "files": budget.fitting(files)}
    receipt = mining.run(asked)
    output = " ".join(f"{line}." for line in summary_lines(receipt))
    if receipt.failed:
        raise UnreadableInput(output, " ".join(f"{failure.source}: {failure.reason}" for failure in receipt.failed))
    return result | {
        "output": " ".join([output, *receipt.notices]),
        "added": receipt.added,
        "messages": receipt.messages,
    }


@tool("changes", idempotent=True, quotes=True, asks="project_dir")
def sync(session: Session, project_dir: str | None = None, wing: str | None = None, apply: bool = False) -> Result:
    """Count documents whose file is gone. `apply` trashes them."""
    from palazzo.api.mining import SourceStatus

    mining, permissions = session.palace.mining, session.palace.assistants.permissions
    roots = permissions.import_folders() if project_dir is None else [mining.allowed(project_dir)]
    if not roots:
        raise NotAllowed("Assistants may not look in any folder yet.")
    rooms = mining.check_sources(roots, wing)
    stale = [room for room in rooms if room.status in ("missing", "gitignored")]
    counts = Counter(room.status for room in rooms for _ in room.drawer_ids)
    change = session.palace.drawers.trash(
        [d for room in stale for d in room.drawer_ids] if apply else [], actor=session.client
    )
    return {
        "success": True,
        "dry_run": not apply,
        "scanned": counts.total(),
        **{standing: counts[standing] for standing in get_args(SourceStatus)},
        "removed_drawers": len(change.drawer_ids),
        "by_source": {room.source_file: len(room.drawer_ids) for room in stale},
        "unresolved_by_source": {r.source_file: len(r.drawer_ids) for r in rooms if r.status == "unresolved"},
        "step_id": change.step_id,
    }


@tool("changes", idempotent=True, quotes=True, asks="source_file")
def delete_by_source(session: Session, source_file: str, dry_run: bool = True) -> Result:
    """Count all drawers from a file. `dry_run` false trashes them."""
    found = session.palace.drawers.from_file(source_file)
    change = session.palace.drawers.trash([] if dry_run else [drawer for drawer, _, _ in found], actor=session.client)
    rooms = list(dict.fromkeys((wing, title) for _, wing, title in found))[:SAMPLE_ROOMS]
    hint = "Call again with `dry_run` false to move them to the trash." if dry_run else "They are in the trash."
    return {
        "success": True,
        "dry_run": dry_run,
        "source_file": source_file,
        "match_count": len(found),
        "sample": [{"wing": wing, "room": budget.clipped(title)} for wing, title in rooms],
        "hint": hint if found else "Nothing matches. Copy the `source_file` of a search result.",
        "deleted": len(change.drawer_ids),
        "step_id": change.step_id,
    }
