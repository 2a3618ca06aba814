-- Ids of facts and tunnels are random: a gap in a sequence would tell an assistant of a hidden one.
CREATE TABLE facts (
    id TEXT NOT NULL UNIQUE,
    origin TEXT UNIQUE,  -- Null unless it was imported.
    import_id INTEGER REFERENCES imports,
    subject TEXT NOT NULL,
    predicate TEXT NOT NULL,
    object TEXT NOT NULL,
    subject_key TEXT NOT NULL,
    object_key TEXT NOT NULL,
    -- The window as it was given, then in seconds. It holds `starts` but not `ends`; an open side is infinite.
    valid_from TEXT,
    valid_to TEXT,
    starts REAL NOT NULL,
    ends REAL NOT NULL,
    confidence REAL NOT NULL,
    added_at REAL NOT NULL,
    source_closet TEXT,
    source_file TEXT,
    room_id INTEGER REFERENCES rooms ON DELETE CASCADE,
    drawer_id INTEGER REFERENCES drawers ON DELETE CASCADE
);
CREATE INDEX facts_by_subject ON facts (subject_key);
CREATE INDEX facts_by_object ON facts (object_key);
CREATE INDEX facts_by_room ON facts (room_id);
CREATE INDEX facts_by_drawer ON facts (drawer_id);

CREATE TABLE tunnels (
    id TEXT NOT NULL UNIQUE,
    origin TEXT UNIQUE,
    import_id INTEGER REFERENCES imports,
    source_room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    target_room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    source_drawer INTEGER REFERENCES drawers ON DELETE CASCADE,
    target_drawer INTEGER REFERENCES drawers ON DELETE CASCADE,
    label TEXT NOT NULL,
    created_at REAL NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0  -- The row stays, so that an import does not bring it back.
);
CREATE INDEX tunnels_by_source_room ON tunnels (source_room);
CREATE INDEX tunnels_by_target_room ON tunnels (target_room);
CREATE INDEX tunnels_by_source_drawer ON tunnels (source_drawer);
CREATE INDEX tunnels_by_target_drawer ON tunnels (target_drawer);

-- A hallway's id is a hash of its wing and its two names.
CREATE TABLE dismissed_hallways (id TEXT PRIMARY KEY) WITHOUT ROWID;

-- A cache. A row goes whenever its room's drawers change, so one that exists is current.
CREATE TABLE closets (
    room_id INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    rules INTEGER NOT NULL,
    gist TEXT NOT NULL  -- JSON
);
CREATE TRIGGER closet_of_updated_drawer AFTER UPDATE ON drawers
BEGIN DELETE FROM closets WHERE room_id IN (old.room_id, new.room_id); END;
CREATE TRIGGER closet_of_deleted_drawer AFTER DELETE ON drawers
BEGIN DELETE FROM closets WHERE room_id = old.room_id; END;
-- Inserting drawers sets their room's dates, which costs an import one trigger a room and not one a drawer.
CREATE TRIGGER closet_of_grown_room AFTER UPDATE OF ended_at ON rooms
BEGIN DELETE FROM closets WHERE room_id = new.id; END;
