-- Each transaction of an import adds a small segment to the keyword index. Merging four at a time, as FTS5
-- does by default, rewrites every word about six times in a large import. Merging 48 at a time rewrites it twice.
INSERT INTO drawer_words (drawer_words, rank) VALUES ('automerge', 0);
INSERT INTO drawer_words (drawer_words, rank) VALUES ('crisismerge', 48);
