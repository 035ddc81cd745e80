-- A data set's own arrays, which are too large to copy and are read where they lie.
CREATE TABLE links (
    track_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    name TEXT NOT NULL,
    path BLOB NOT NULL,
    meta TEXT,
    PRIMARY KEY (track_id, name)
) WITHOUT ROWID;

-- How an exported ELAN file stood when its changes were last taken, so that each counts once.
CREATE TABLE elan_returns (
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    export TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (video_id, export)
) WITHOUT ROWID;

CREATE TABLE failed_downloads (
    video_id INTEGER PRIMARY KEY REFERENCES videos ON DELETE CASCADE,
    permanent INTEGER NOT NULL,
    cause TEXT NOT NULL
);
