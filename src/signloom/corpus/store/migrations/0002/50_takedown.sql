-- Subtitles in which nothing is said, such as [APPLAUSE]. They go out with a layer's sentences.
CREATE TABLE sounds (
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    layer_id INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    start REAL NOT NULL,
    "end" REAL NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX sounds_by_video ON sounds (video_id);

-- Hash of the folder and name that the video had, without its ending.
ALTER TABLE removals ADD COLUMN place TEXT;
-- The video's length, and a few bits of how its picture changes, by which a copy is known.
ALTER TABLE removals ADD COLUMN duration REAL;
ALTER TABLE removals ADD COLUMN signature TEXT;
-- For one person's removal, JSON: the times and hashes of their sentences, and hashes of their tiers.
ALTER TABLE removals ADD COLUMN sentences TEXT;
ALTER TABLE removals ADD COLUMN tiers TEXT;
-- Set where the marker was repeated for a file that turned out to be a copy.
ALTER TABLE removals ADD COLUMN copy_of INTEGER;
CREATE INDEX removals_by_place ON removals (place);
