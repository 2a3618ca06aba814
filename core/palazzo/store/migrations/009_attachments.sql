-- The bytes of pictures and files, each stored once however many messages have it.
CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 TEXT NOT NULL UNIQUE,
    media_type TEXT NOT NULL,  -- From its bytes.
    bytes INTEGER NOT NULL,
    width INTEGER,  -- Both are null unless it is a picture that can be shown.
    height INTEGER,
    is_whole INTEGER NOT NULL DEFAULT 0  -- A large file takes several transactions.
);

CREATE TABLE file_chunks (
    file_id INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    number INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (file_id, number)
);

CREATE TABLE attachments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    name TEXT NOT NULL,
    media_type TEXT NOT NULL,  -- As its name or its export has it.
    is_in_export INTEGER NOT NULL,  -- If so, and it has no file, importing that export again brings it.
    file_id INTEGER REFERENCES files ON DELETE SET NULL,
    import_id INTEGER REFERENCES imports,  -- The one that brought them.
    text_drawer_id INTEGER REFERENCES drawers ON DELETE SET NULL  -- Holds the words of a document.
);
CREATE INDEX attachments_by_drawer ON attachments (drawer_id);
CREATE INDEX attachments_by_file ON attachments (file_id);
CREATE INDEX attachments_by_text ON attachments (text_drawer_id);

CREATE TRIGGER file_of_deleted_attachment AFTER DELETE ON attachments
BEGIN
    DELETE FROM files WHERE id = old.file_id AND NOT EXISTS (SELECT 1 FROM attachments WHERE file_id = old.file_id);
END;
CREATE TRIGGER file_of_changed_attachment AFTER UPDATE OF file_id ON attachments
BEGIN
    DELETE FROM files WHERE id = old.file_id AND NOT EXISTS (SELECT 1 FROM attachments WHERE file_id = old.file_id);
END;

-- The web pages that an answer cites.
CREATE TABLE sources (
    drawer_id INTEGER NOT NULL REFERENCES drawers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    cited_at TEXT NOT NULL,  -- JSON: the offsets in the drawer's text at which its number is shown
    PRIMARY KEY (drawer_id, number)
) WITHOUT ROWID;
