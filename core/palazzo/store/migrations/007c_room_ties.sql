-- What ties a room to others, so that privacy can follow. Rooms are related when they have a key in common.
CREATE TABLE room_ties (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    tie TEXT NOT NULL,  -- 'own', 'parent', 'opening' or 'chat'
    key TEXT NOT NULL,  -- A hash, like an origin.
    day INTEGER NOT NULL,  -- The ordinal of a chat's day, or 0.
    PRIMARY KEY (room_id, tie, key)
) WITHOUT ROWID;
CREATE INDEX ties_by_key ON room_ties (key, tie, day);

-- A room whose `placed_by` is 'waiting' is kept from assistants until it has been sorted by topic.
CREATE INDEX waiting_rooms ON rooms (id) WHERE placed_by = 'waiting';
