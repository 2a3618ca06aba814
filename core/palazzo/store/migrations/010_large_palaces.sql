-- Counts, so that nothing has to read every drawer. `writing.insert_drawers` adds to them, as a trigger would slow imports.
ALTER TABLE rooms ADD COLUMN all_drawers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN active_drawers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN embeddable_drawers INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET (all_drawers, active_drawers, embeddable_drawers) = (
    SELECT count(*), total(state = 'active'), total(kind = 'speech' OR (kind = 'attachment' AND length >= 200))
    FROM drawers WHERE room_id = rooms.id
);
CREATE TRIGGER counts_of_updated_drawer AFTER UPDATE OF room_id, state, kind, length ON drawers
BEGIN
    UPDATE rooms SET all_drawers = all_drawers - 1, active_drawers = active_drawers - (old.state = 'active'),
        embeddable_drawers = embeddable_drawers - (old.kind = 'speech' OR (old.kind = 'attachment' AND old.length >= 200))
    WHERE id = old.room_id;
    UPDATE rooms SET all_drawers = all_drawers + 1, active_drawers = active_drawers + (new.state = 'active'),
        embeddable_drawers = embeddable_drawers + (new.kind = 'speech' OR (new.kind = 'attachment' AND new.length >= 200))
    WHERE id = new.room_id;
END;
CREATE TRIGGER counts_of_deleted_drawer AFTER DELETE ON drawers
BEGIN
    UPDATE rooms SET all_drawers = all_drawers - 1, active_drawers = active_drawers - (old.state = 'active'),
        embeddable_drawers = embeddable_drawers - (old.kind = 'speech' OR (old.kind = 'attachment' AND old.length >= 200))
    WHERE id = old.room_id;
END;
CREATE INDEX rooms_by_time ON rooms (ended_at);

ALTER TABLE spaces ADD COLUMN embedded_drawers INTEGER NOT NULL DEFAULT 0;
UPDATE spaces SET embedded_drawers = (SELECT count(*) FROM embedded WHERE space_id = spaces.id);
CREATE TRIGGER count_of_embedded_drawer AFTER INSERT ON embedded
BEGIN UPDATE spaces SET embedded_drawers = embedded_drawers + 1 WHERE id = new.space_id; END;
CREATE TRIGGER count_of_requeued_drawer AFTER DELETE ON embedded
BEGIN UPDATE spaces SET embedded_drawers = embedded_drawers - 1 WHERE id = old.space_id; END;

-- What search knows of 2,048 drawers, packed for quick loading. A change to one empties its block and gives it a new stamp.
CREATE TABLE drawer_blocks (
    block INTEGER PRIMARY KEY,
    stamp INTEGER NOT NULL,  -- The checksum of what is packed, or a random number.
    speakers BLOB,  -- JSON
    packed BLOB
);
CREATE TRIGGER block_of_updated_drawer AFTER UPDATE ON drawers
BEGIN
    DELETE FROM drawer_blocks WHERE block = old.id >> 11;
    INSERT INTO drawer_blocks (block, stamp) VALUES (old.id >> 11, random());
END;
CREATE TRIGGER block_of_deleted_drawer AFTER DELETE ON drawers
BEGIN
    DELETE FROM drawer_blocks WHERE block = old.id >> 11;
    INSERT INTO drawer_blocks (block, stamp) VALUES (old.id >> 11, random());
END;
CREATE TRIGGER block_of_new_echo AFTER INSERT ON echoes
BEGIN
    DELETE FROM drawer_blocks WHERE block = new.drawer_id >> 11;
    INSERT INTO drawer_blocks (block, stamp) VALUES (new.drawer_id >> 11, random());
END;
CREATE TRIGGER block_of_deleted_echo AFTER DELETE ON echoes
BEGIN
    DELETE FROM drawer_blocks WHERE block = old.drawer_id >> 11;
    INSERT INTO drawer_blocks (block, stamp) VALUES (old.drawer_id >> 11, random());
END;

-- How far a transcript has been read, so that only what is added to it is read next time.
CREATE TABLE bookmarks (
    path_hash BLOB PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    drawers INTEGER NOT NULL,  -- How many the room had.
    offset INTEGER NOT NULL,
    checksum BLOB NOT NULL  -- Of the file's start, and of what lies just before the offset.
) WITHOUT ROWID;
CREATE INDEX bookmarks_by_room ON bookmarks (room_id);

INSERT INTO settings (section, json)
SELECT 'database_file', '{"may_hold_deleted": true}' WHERE EXISTS (SELECT 1 FROM sqlite_sequence WHERE seq);
