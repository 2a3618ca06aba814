CREATE TABLE settings (section TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started_at REAL NOT NULL,
    paths TEXT NOT NULL,  -- JSON list
    receipt TEXT          -- JSON; null while the import runs, or if it was killed
);

CREATE TABLE wings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    private INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Where it came from, which never changes.
    origin TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    conversation_id TEXT,
    source_file TEXT,
    import_id INTEGER REFERENCES imports,
    -- Where it is now.
    wing_id INTEGER NOT NULL REFERENCES wings,
    title TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'active' CHECK (state IN ('active', 'archived', 'trashed')),
    -- The title that the source last gave. A room whose title differs was renamed by the user.
    source_title TEXT,
    started_at REAL,
    ended_at REAL
);
CREATE INDEX rooms_by_wing ON rooms (wing_id, ended_at);

CREATE TABLE drawers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Where it came from and what it says, which never change: an edit makes a new drawer and replaces this one.
    origin TEXT NOT NULL UNIQUE,
    import_id INTEGER REFERENCES imports,
    message_id TEXT,
    parent_id TEXT,
    role TEXT NOT NULL CHECK (role IN ('user', 'assistant', 'other')),
    speaker TEXT NOT NULL,
    authored_at REAL,
    kind TEXT NOT NULL CHECK (kind IN ('speech', 'reasoning', 'tool', 'attachment', 'context')),
    label TEXT,
    length INTEGER NOT NULL,
    -- Where it is now.
    room_id INTEGER NOT NULL REFERENCES rooms,
    position INTEGER NOT NULL,
    current INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'active' CHECK (state IN ('active', 'archived', 'trashed', 'replaced')),
    -- Last, so that reading the columns above never walks a long text's overflow pages.
    text TEXT NOT NULL
);
CREATE INDEX drawers_by_room ON drawers (room_id, position, state, kind, length);

-- Origins of erased rooms and drawers, so that an import does not bring them back.
CREATE TABLE tombstones (origin TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE VIRTUAL TABLE drawer_words USING fts5 (
    words, content = '', columnsize = 0, tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"
);
CREATE VIRTUAL TABLE title_words USING fts5 (
    words, columnsize = 0, tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"
);

-- Counters that tell every process when its caches are stale. New drawers show in their ids.
CREATE TABLE revisions (rooms INTEGER NOT NULL, drawers INTEGER NOT NULL);
INSERT INTO revisions VALUES (0, 0);
CREATE TRIGGER wing_updated AFTER UPDATE ON wings BEGIN UPDATE revisions SET rooms = rooms + 1; END;
CREATE TRIGGER room_updated AFTER UPDATE OF wing_id, title, state ON rooms
BEGIN UPDATE revisions SET rooms = rooms + 1; END;
CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN UPDATE revisions SET rooms = rooms + 1; END;
CREATE TRIGGER drawer_updated AFTER UPDATE ON drawers BEGIN UPDATE revisions SET drawers = drawers + 1; END;
CREATE TRIGGER drawer_deleted AFTER DELETE ON drawers BEGIN UPDATE revisions SET drawers = drawers + 1; END;

-- The meaning index. A space is one model with one version of the passage rules; vectors of two spaces never mix.
CREATE TABLE spaces (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);

CREATE TABLE vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    space_id INTEGER NOT NULL REFERENCES spaces,
    text_hash BLOB NOT NULL,
    vector BLOB NOT NULL,  -- little-endian float16
    UNIQUE (space_id, text_hash)
);

CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    vector_id INTEGER NOT NULL REFERENCES vectors
);
CREATE INDEX passages_by_drawer ON passages (drawer_id, space_id);
CREATE INDEX passages_by_vector ON passages (vector_id);

-- Drawers whose passages are all stored, even if they have none.
CREATE TABLE embedded (
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces,
    PRIMARY KEY (drawer_id, space_id)
) WITHOUT ROWID;
