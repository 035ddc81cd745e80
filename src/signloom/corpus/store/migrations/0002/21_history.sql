-- An action is one thing that a person did, however many decisions it took. It holds no words of
-- its own: it is described from its decisions, and is erased with the last of them.
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    title TEXT,
    video_id INTEGER REFERENCES videos ON DELETE CASCADE,  -- only of one that has no decisions
    effects TEXT,  -- JSON: how to reverse what it changed besides its decisions
    withdrawn TEXT,  -- while it is undone, the ids of the decisions that a redo makes again
    first_step INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL DEFAULT 0,  -- when it was last done, undone or redone
    turned_by TEXT NOT NULL  -- and by whom
);
CREATE INDEX actions_by_author ON actions (author);
CREATE INDEX actions_by_step ON actions (step);
CREATE INDEX actions_by_reviewer ON actions (turned_by, withdrawn IS NULL, step);
CREATE INDEX actions_by_video ON actions (video_id) WHERE video_id IS NOT NULL;

-- Each request that was carried out, by the id that its sender gave it, so that none counts twice.
CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    action_id INTEGER,
    held_back TEXT  -- JSON: the positions of its edits that met a conflict
) WITHOUT ROWID;

ALTER TABLE decisions ADD COLUMN action_id INTEGER;

-- Format 1 did not group decisions, so those of one person in one second count as one action.
UPDATE decisions SET action_id = grouped.first
FROM (
    SELECT id, min(id) OVER (PARTITION BY author, substr(time, 1, 19)) AS first FROM decisions
    WHERE undoes IS NULL AND id NOT IN (SELECT undoes FROM decisions WHERE undoes IS NOT NULL)
) AS grouped
WHERE grouped.id = decisions.id;
INSERT INTO actions (id, author, time, turned_by)
SELECT id, author, time, author FROM decisions WHERE action_id = id;

UPDATE actions SET effects = kept.effects
FROM (
    SELECT action_id, json_group_array(json_array(effect.key, json(effect.value))) AS effects
    FROM settings CROSS JOIN decisions ON decisions.id = CAST(substr(name, 21) AS INTEGER)
    CROSS JOIN json_each(settings.value) AS effect
    WHERE name LIKE 'effects of decision %' AND effect.key IS NOT NULL GROUP BY action_id
) AS kept
WHERE kept.action_id = actions.id;
DELETE FROM settings WHERE name LIKE 'effects of decision %';

CREATE INDEX decisions_by_action ON decisions (action_id) WHERE action_id IS NOT NULL;
CREATE INDEX decisions_by_record ON decisions (row_id, subject);
CREATE INDEX decisions_by_undone ON decisions (undoes) WHERE undoes IS NOT NULL;

CREATE TRIGGER forget_actions AFTER DELETE ON decisions WHEN old.action_id IS NOT NULL BEGIN
    DELETE FROM actions WHERE id = old.action_id
    AND NOT EXISTS (SELECT 1 FROM decisions WHERE action_id = old.action_id);
END;
