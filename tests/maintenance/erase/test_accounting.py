"""A new table, column or settings section that can hold words or vectors fails here until erasure accounts for it."""

import importlib
import pkgutil

import palazzo
from tests.palaces import settings_sections

# Tables whose every row is deleted with its room or drawer need no entry.
CLEARED = {
    "rooms": "origin source conversation_id source_file title state source_title placed_by",
    "drawers": "origin message_id parent_id role speaker kind label state text",
    "wings": "name alias",
    "former_wings": "name",
    "step_wings": "of_table was became",
    "facts": "id origin subject predicate object subject_key object_key valid_from valid_to source_closet source_file"
    " added_by",
    "activity": "client tool asked",
    "imports": "paths receipt place",
    "vectors": "text_hash vector",
    "drawer_blocks": "speakers packed",
    "files": "sha256 media_type",
    "file_chunks": "data",
    "recent_searches": "query",
    "drawer_words": "words",
    "title_words": "words",
}
NOTHING_FROM_CHATS = {
    "tombstones": "origin",
    "dismissed_hallways": "id",
    "watched_files": "path_hash",
    "spaces": "name",
    "step_facts": "fact_id",
    "steps": "name actor",
    "settings": "section json",
}
SECTIONS_CLEARED = {"profile"}
SECTIONS_WITH_NOTHING_FROM_CHATS = {
    "asking",
    "assistants",
    "database_file",
    "erasure",
    "hook_saves",
    "hooks",
    "indexing",
    "lock",
    "masking",
    "model",
    "model_hub",
    "model_speeds",
    "preferences",
    "quoting",
    "reranking",
    "topics",
    "vector_store",
    "vector_store_state",
    "watching",
    "whereabouts",
}


def unaccounted(store):
    tables = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow' AND name NOT LIKE 'sqlite%'"
    cascades = (
        "SELECT 1 FROM pragma_foreign_key_list(?1) k JOIN pragma_table_info(?1) c ON c.name = k.[from]"
        " WHERE k.[table] IN ('rooms', 'drawers') AND on_delete = 'CASCADE' AND (c.[notnull] OR c.pk)"
    )
    return [
        f"{table}.{column}"
        for (table,) in store.rows(tables)
        if not store.value(cascades, table)
        for (column,) in store.rows(
            "SELECT name FROM pragma_table_info(?) WHERE type NOT IN ('INTEGER', 'REAL')", table
        )
        if column not in (CLEARED | NOTHING_FROM_CHATS).get(table, "").split()
    ]


def test_erasure_accounts_for_every_column_that_can_hold_text(palace):
    assert unaccounted(palace.store) == []
    with palace.store.writing() as db:
        db.execute("CREATE TABLE summaries (room_id INTEGER REFERENCES rooms ON DELETE SET NULL, words TEXT)")
        db.execute("ALTER TABLE steps ADD COLUMN picture BLOB")
    assert sorted(unaccounted(palace.store)) == ["steps.picture", "summaries.words"]


def test_erasure_accounts_for_every_settings_section():
    for module in pkgutil.walk_packages(palazzo.__path__, "palazzo."):
        if "section = " in module.module_finder.find_spec(module.name).loader.get_source(module.name):
            importlib.import_module(module.name)
    sections = {kind.section for kind in settings_sections() if kind.__module__.startswith("palazzo.")}
    assert sections - SECTIONS_WITH_NOTHING_FROM_CHATS == SECTIONS_CLEARED
