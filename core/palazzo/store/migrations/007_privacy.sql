-- Drawers that hold Palazzo's own output. Those of an older palace are marked when it is upgraded.
CREATE TABLE echoes (
    drawer_id INTEGER PRIMARY KEY REFERENCES drawers ON DELETE CASCADE,
    -- Both are null unless the drawer also has words of its own.
    spans TEXT,     -- JSON: where each copy starts and ends
    own_words TEXT  -- The text without the copies. Search and assistants get this in its place.
);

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

-- The end of an origin is a hash of the text alone, so it finds a message under any name and clock.
CREATE INDEX drawers_by_wording ON drawers (substr(origin, 41)) WHERE message_id IS NULL AND role = 'other';
CREATE INDEX tombstones_by_wording ON tombstones (substr(origin, 41), substr(origin, 25, 16));
CREATE INDEX whatsapp_rooms ON rooms (source_title) WHERE source = 'WhatsApp';

-- When a conversation was last changed at its source, according to each import that changed it here.
CREATE TABLE source_changes (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    import_id INTEGER NOT NULL REFERENCES imports,
    changed_at REAL NOT NULL,
    PRIMARY KEY (room_id, import_id)
) WITHOUT ROWID;

ALTER TABLE facts ADD COLUMN added_by TEXT;  -- The assistant that worded it; null for the user, or if it is unknown.

-- What an assistant added, reworded or merged is signed by it, as are the parts that were cut from that since.
-- A merge that only put a split drawer together again changed no word.
WITH RECURSIVE made AS (
    SELECT d.id, d.speaker, d.role, s.id AS step, s.name, s.actor,
        'diary' IN (lower(r.title), lower(ifnull(r.source_title, ''))) AS in_diary,
        s.name = 'Split a drawer' OR s.name = 'Merge drawers' AND (s.actor IS NULL OR EXISTS (
            SELECT 1 FROM drawers whole WHERE whole.room_id = d.room_id AND whole.id < d.id AND whole.state = 'replaced'
            AND whole.length = d.length AND whole.speaker = d.speaker AND whole.role = d.role AND whole.text = d.text
        )) AS keeps_author
    FROM steps s JOIN step_drawers c ON c.step_id = s.id AND c.was_state IS NULL
    JOIN drawers d ON d.id = c.drawer_id JOIN rooms r ON r.id = d.room_id
), signed (id, speaker) AS (
    SELECT id, CAST(signature(
        CAST(actor AS BLOB),
        CAST(speaker AS BLOB),
        role = 'assistant' AND in_diary,
        role = 'assistant' AND (actor, speaker) IN (SELECT actor, speaker FROM made WHERE name = 'Add drawers')
        AND lower(speaker) NOT IN (
            SELECT lower(speaker) FROM drawers WHERE role != 'assistant'
            UNION SELECT lower(actor) FROM steps WHERE actor NOTNULL
        )
    ) AS TEXT) FROM made WHERE actor NOTNULL AND NOT keeps_author
    UNION
    SELECT made.id, signed.speaker FROM signed
    JOIN step_drawers old ON old.drawer_id = signed.id AND old.was_state NOTNULL
    JOIN made ON made.step = old.step_id AND made.keeps_author
)
UPDATE drawers SET role = 'assistant', speaker = signed.speaker FROM signed
WHERE drawers.id = signed.id AND (drawers.role != 'assistant' OR drawers.speaker != signed.speaker);

CREATE INDEX drawers_by_speaker ON drawers (speaker, role);
