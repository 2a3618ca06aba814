ALTER TABLE imports ADD COLUMN place TEXT;  -- The watched place that it came from; null if the user chose the files.
ALTER TABLE imports ADD COLUMN part_of INTEGER REFERENCES imports;  -- The day's first import from that place.
ALTER TABLE imports ADD COLUMN undone_at REAL;
CREATE INDEX drawers_by_import ON drawers (import_id);

-- What a drawer was before an import set it aside or brought it back, for Undo. Only imports change `current`.
CREATE TABLE superseded (
    id INTEGER PRIMARY KEY,
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    was_current INTEGER NOT NULL,
    was_state TEXT NOT NULL,
    became_state TEXT NOT NULL,
    next_drawer INTEGER NOT NULL,  -- The id that the text which takes its place gets, if there is any.
    import_id INTEGER REFERENCES imports  -- Null until the import ends: its row may not exist before.
);
CREATE INDEX superseded_by_drawer ON superseded (drawer_id);
CREATE INDEX superseded_by_import ON superseded (import_id);

CREATE TRIGGER drawer_superseded AFTER UPDATE OF current ON drawers WHEN old.current != new.current
BEGIN
    INSERT INTO superseded (drawer_id, was_current, was_state, became_state, next_drawer)
    VALUES (old.id, old.current, old.state, new.state, (SELECT seq + 1 FROM sqlite_sequence WHERE name = 'drawers'));
END;

CREATE TRIGGER import_ended AFTER UPDATE OF receipt ON imports
BEGIN
    UPDATE superseded SET import_id = ifnull(
        (SELECT later.import_id FROM drawers later JOIN drawers earlier USING (room_id)
         WHERE later.id = next_drawer AND earlier.id = drawer_id),
        new.id
    ) WHERE import_id IS NULL;
END;

-- Files that the watcher has dealt with. Paths are hashed, because most downloads are none of the palace's business.
CREATE TABLE watched_files (path_hash TEXT PRIMARY KEY, size INTEGER NOT NULL, modified_ns INTEGER NOT NULL) WITHOUT ROWID;
