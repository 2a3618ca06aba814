-- A fact that the user removed or reworded. The row stays for Undo, and so that an import does not bring it back.
ALTER TABLE facts ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- The facts that a step made or removed. It holds no words, and goes with its fact.
CREATE TABLE step_facts (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    fact_id TEXT NOT NULL REFERENCES facts (id) ON DELETE CASCADE,
    made INTEGER NOT NULL,
    PRIMARY KEY (step_id, fact_id)
) WITHOUT ROWID;
CREATE INDEX fact_steps_by_fact ON step_facts (fact_id);

CREATE TRIGGER facts_of_undone_step AFTER UPDATE OF undone_at ON steps WHEN new.undone_at IS NOT NULL
BEGIN
    UPDATE facts SET removed = (SELECT made FROM step_facts WHERE step_id = new.id AND fact_id = facts.id)
    WHERE id IN (SELECT fact_id FROM step_facts WHERE step_id = new.id);
END;
