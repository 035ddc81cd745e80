-- Times are seconds. Columns named box, meta, timings, reviews, target, value, result and original
-- hold JSON. AUTOINCREMENT keeps the id of a deleted row from ever naming another.
--
-- Tracks, sentences and annotations show their values after people's decisions. `original` keeps
-- the automatic values of a row that a decision changed; `hidden` marks one that a person deleted.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE videos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    path BLOB,  -- bytes, since a file name need not be valid text
    kind TEXT NOT NULL,
    origin TEXT NOT NULL,
    content_hash TEXT,
    duration REAL,
    width INTEGER,
    height INTEGER,
    sign_language TEXT,
    recording TEXT,
    "offset" REAL NOT NULL,
    url TEXT,
    meta TEXT,
    stamp TEXT  -- the file's size and time of change when it was last hashed
);
CREATE INDEX videos_by_hash ON videos (content_hash);

CREATE TABLE signers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    origin TEXT NOT NULL,
    name TEXT,
    doubtful INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE tracks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    start REAL,
    "end" REAL,
    box TEXT,
    signer_id INTEGER REFERENCES signers ON DELETE SET NULL,
    origin TEXT NOT NULL,
    meta TEXT,
    original TEXT
);
CREATE INDEX tracks_by_video ON tracks (video_id);
CREATE INDEX tracks_by_signer ON tracks (signer_id);

CREATE TABLE faces (
    id INTEGER PRIMARY KEY,
    track_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    time REAL NOT NULL,
    box TEXT NOT NULL,
    vector BLOB NOT NULL  -- little-endian float16
);
CREATE INDEX faces_by_track ON faces (track_id);

CREATE TABLE arrays (
    track_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    name TEXT NOT NULL,
    file TEXT NOT NULL,  -- below the corpus folder
    content_hash TEXT NOT NULL,
    stamp TEXT NOT NULL,
    meta TEXT NOT NULL,
    PRIMARY KEY (track_id, name)
) WITHOUT ROWID;

CREATE TABLE layers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    origin TEXT NOT NULL,
    maker TEXT NOT NULL,
    language TEXT,
    UNIQUE (kind, name)
);

-- How many visible rows a layer has in a video, and a number that grows when they change.
CREATE TABLE contents (
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    layer_id INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    count INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (video_id, layer_id)
) WITHOUT ROWID;

CREATE TABLE sentences (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    layer_id INTEGER NOT NULL REFERENCES layers,
    track_id INTEGER,
    cue_index INTEGER NOT NULL,
    start REAL NOT NULL,  -- start and end repeat the most trusted of the timings
    "end" REAL NOT NULL,
    text TEXT NOT NULL,
    timings TEXT NOT NULL,
    confidence REAL,
    signed INTEGER NOT NULL DEFAULT 1,
    flag TEXT,
    meta TEXT,
    hidden INTEGER NOT NULL DEFAULT 0,
    original TEXT
);
CREATE INDEX sentences_by_video ON sentences (video_id, layer_id, start);

CREATE TABLE annotations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    layer_id INTEGER NOT NULL REFERENCES layers,
    track_id INTEGER,
    start REAL NOT NULL,
    "end" REAL NOT NULL,
    label TEXT,
    peak REAL,
    score REAL,
    flag TEXT,
    verdict TEXT,
    meta TEXT,
    reviews TEXT,  -- each reviewer's latest word, by name; `verdict` is what they agree on
    hidden INTEGER NOT NULL DEFAULT 0,
    original TEXT
);
CREATE INDEX annotations_by_video ON annotations (video_id, layer_id, start);

CREATE TABLE lexicon (
    gloss TEXT NOT NULL,
    variant TEXT NOT NULL,
    synonyms TEXT NOT NULL,
    keywords TEXT NOT NULL,
    meta TEXT,
    PRIMARY KEY (gloss, variant)
) WITHOUT ROWID;

CREATE TABLE splits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    origin TEXT NOT NULL,
    meta TEXT
);
CREATE TABLE track_parts (
    split_id INTEGER NOT NULL REFERENCES splits ON DELETE CASCADE,
    track_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    part TEXT NOT NULL,
    PRIMARY KEY (track_id, split_id)
) WITHOUT ROWID;
-- A clip's own part outranks that of its track.
CREATE TABLE clip_parts (
    split_id INTEGER NOT NULL REFERENCES splits ON DELETE CASCADE,
    annotation_id INTEGER NOT NULL REFERENCES annotations ON DELETE CASCADE,
    part TEXT NOT NULL,
    PRIMARY KEY (annotation_id, split_id)
) WITHOUT ROWID;

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    subject TEXT NOT NULL,
    video_id INTEGER REFERENCES videos ON DELETE CASCADE,
    start REAL,
    "end" REAL,
    target TEXT NOT NULL,  -- what the record looked like, to find it again after a rebuild
    value TEXT NOT NULL,
    undoes INTEGER,
    row_id INTEGER  -- the record that it is attached to now; NULL if none fits
);
CREATE INDEX decisions_by_video ON decisions (video_id);

-- What `remove` erased. No span means the whole video.
CREATE TABLE removals (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    content_hash TEXT,
    start REAL,
    "end" REAL,
    box TEXT
);

CREATE INDEX removals_by_hash ON removals (content_hash);
CREATE INDEX removals_by_name ON removals (name);

-- A video_id of 0 stands for the whole corpus.
CREATE TABLE stages (
    name TEXT NOT NULL,
    video_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (name, video_id)
) WITHOUT ROWID;
CREATE INDEX stages_by_video ON stages (video_id);
CREATE TRIGGER forget_stages AFTER DELETE ON videos BEGIN
    DELETE FROM stages WHERE video_id = old.id;
END;

CREATE TABLE problems (
    stage TEXT NOT NULL,
    video_id INTEGER REFERENCES videos ON DELETE CASCADE,
    file TEXT NOT NULL,
    cause TEXT NOT NULL
);
CREATE INDEX problems_by_video ON problems (video_id, stage);

-- Sources that are no part of the corpus, and why. One is tried again when its fingerprint changes.
CREATE TABLE skipped (
    path BLOB PRIMARY KEY,
    cause TEXT NOT NULL,
    fingerprint TEXT
) WITHOUT ROWID;
