-- Who chose a room's wing. Sorting by topic never moves what the user placed.
ALTER TABLE rooms ADD COLUMN placed_by TEXT NOT NULL DEFAULT 'import';  -- 'import', 'topics' or 'user'
ALTER TABLE rooms ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
-- Whether it has had a part in a split or a merge, so that an import must look where its conversation now lies.
ALTER TABLE rooms ADD COLUMN regrouped INTEGER NOT NULL DEFAULT 0;
-- A room that was merged into another is empty and unseen. It stays for imports and for Undo.
ALTER TABLE rooms ADD COLUMN merged_into INTEGER REFERENCES rooms ON DELETE CASCADE;
CREATE INDEX rooms_by_heir ON rooms (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX pinned_rooms ON rooms (ended_at) WHERE pinned;
CREATE TRIGGER room_tidied AFTER UPDATE OF pinned, merged_into ON rooms BEGIN UPDATE revisions SET rooms = rooms + 1; END;

-- Names that wings had before they were renamed, merged or removed. Imports and assistants still ask for them.
CREATE TABLE former_wings (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    wing_id INTEGER REFERENCES wings ON DELETE SET NULL,
    private INTEGER NOT NULL DEFAULT 0  -- With no wing to lead to: whether a new wing of this name is private.
);
CREATE TRIGGER wing_deleted BEFORE DELETE ON wings
BEGIN
    UPDATE former_wings SET private = old.private WHERE wing_id = old.id;
    UPDATE revisions SET rooms = rooms + 1;
END;

-- One column of one room, before and after a step.
CREATE TABLE step_rooms (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    field TEXT NOT NULL,
    was NOT NULL,
    became NOT NULL,
    left_private INTEGER NOT NULL,  -- Whether the step left the room in a private wing.
    PRIMARY KEY (step_id, room_id, field)
) WITHOUT ROWID;
CREATE INDEX room_steps_by_room ON step_rooms (room_id);

-- One row of `wings` or `former_wings`, before and after a step, as a JSON list. It is null where there was no row.
-- The wing may be gone, so this is no reference.
CREATE TABLE step_wings (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    of_table TEXT NOT NULL,
    was TEXT,
    became TEXT
);
CREATE INDEX wing_steps_by_step ON step_wings (step_id);

-- What a room held before a step merged it into another: ids of drawers, facts and tunnels.
CREATE TABLE step_contents (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item NOT NULL,
    PRIMARY KEY (room_id, step_id, kind, item)
) WITHOUT ROWID;
ALTER TABLE steps ADD COLUMN last_drawer INTEGER;  -- The newest one when the step was taken.

-- A fact that the user removed or reworded. The row stays for Undo, and so that an import does not bring it back.
ALTER TABLE facts ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- The facts that a step made or removed. It holds no words, and goes with its fact.
CREATE TABLE step_facts (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    fact_id TEXT NOT NULL REFERENCES facts (id) ON DELETE CASCADE,
    made INTEGER NOT NULL,
    PRIMARY KEY (step_id, fact_id)
) WITHOUT ROWID;
CREATE INDEX fact_steps_by_fact ON step_facts (fact_id);

CREATE TRIGGER facts_of_undone_step AFTER UPDATE OF undone_at ON steps WHEN new.undone_at IS NOT NULL
BEGIN
    UPDATE facts SET removed = (SELECT made FROM step_facts WHERE step_id = new.id AND fact_id = facts.id)
    WHERE id IN (SELECT fact_id FROM step_facts WHERE step_id = new.id);
END;
