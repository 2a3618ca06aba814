-- The name that assistants know a wing by, when the one that they asked for belongs to a wing that they may not see.
ALTER TABLE wings ADD COLUMN alias TEXT COLLATE NOCASE;
CREATE INDEX rooms_by_title ON rooms (wing_id, title COLLATE NOCASE);

-- One change that can be undone as a whole. Its name holds no text of the user's.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    actor TEXT,  -- The assistant that took it; null for the user.
    taken_at REAL NOT NULL,
    drawers INTEGER NOT NULL,  -- More than it has rows for, once one of them is erased.
    undone_at REAL
);
CREATE INDEX steps_by_actor ON steps (actor);

-- Where each drawer was before a step, and where the step left it. A drawer that the step made has no `was_state`.
CREATE TABLE step_drawers (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    was_room INTEGER REFERENCES rooms ON DELETE SET NULL,
    was_position INTEGER,
    was_state TEXT,
    became_room INTEGER NOT NULL,
    became_state TEXT NOT NULL,
    PRIMARY KEY (step_id, drawer_id)
) WITHOUT ROWID;
CREATE INDEX steps_by_drawer ON step_drawers (drawer_id);
CREATE INDEX steps_by_room ON step_drawers (was_room);

-- What assistants asked for. What they received is kept as ids, so it goes when a drawer is erased.
CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    client TEXT NOT NULL,
    tool TEXT NOT NULL,
    asked TEXT
);

CREATE TABLE activity_drawers (
    activity_id INTEGER NOT NULL REFERENCES activity ON DELETE CASCADE,
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    PRIMARY KEY (activity_id, drawer_id)
) WITHOUT ROWID;
CREATE INDEX activity_by_drawer ON activity_drawers (drawer_id);
