-- With this format the keyword index holds folded words. Python rebuilds it after this script.

-- A conversation as a whole, in meaning. Any change to a room drops its rows, and the indexer makes them again.
CREATE TABLE room_vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces,
    part TEXT NOT NULL CHECK (part IN ('title', 'opening', 'content')),
    vector BLOB,  -- little-endian float16; null if that part has no words
    UNIQUE (room_id, space_id, part)
);
CREATE TRIGGER vectors_of_changed_room AFTER UPDATE OF title, ended_at ON rooms
BEGIN DELETE FROM room_vectors WHERE room_id = new.id; END;
CREATE TRIGGER vectors_of_updated_drawer AFTER UPDATE ON drawers
BEGIN DELETE FROM room_vectors WHERE room_id IN (old.room_id, new.room_id); END;
CREATE TRIGGER vectors_of_deleted_drawer AFTER DELETE ON drawers
BEGIN DELETE FROM room_vectors WHERE room_id = old.room_id; END;
CREATE TRIGGER vectors_of_requeued_drawer AFTER DELETE ON embedded
BEGIN
    DELETE FROM room_vectors
    WHERE space_id = old.space_id AND room_id = (SELECT room_id FROM drawers WHERE id = old.drawer_id);
END;

CREATE TABLE recent_searches (id INTEGER PRIMARY KEY, query TEXT NOT NULL UNIQUE COLLATE NOCASE);
