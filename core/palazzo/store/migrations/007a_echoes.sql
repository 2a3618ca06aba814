-- Drawers that hold Palazzo's own output. Those of an older palace are marked when it is upgraded.
CREATE TABLE echoes (
    drawer_id INTEGER PRIMARY KEY REFERENCES drawers ON DELETE CASCADE,
    -- Both are null unless the drawer also has words of its own.
    spans TEXT,     -- JSON: where each copy starts and ends
    own_words TEXT  -- The text without the copies. Search and assistants get this in its place.
);
