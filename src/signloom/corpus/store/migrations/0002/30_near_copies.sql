-- Short summaries of a track's movement, by which copies of it are looked up.
CREATE TABLE motion_marks (
    track_id INTEGER PRIMARY KEY REFERENCES tracks ON DELETE CASCADE,
    keypoints TEXT NOT NULL,  -- the hash of the array that they were made from
    searched INTEGER NOT NULL DEFAULT 0,
    frames BLOB NOT NULL,  -- little-endian int32
    vectors BLOB NOT NULL  -- little-endian float16, a row for each frame
);
-- So that a build with nothing to do reads none of the blobs.
CREATE INDEX motion_marks_state ON motion_marks (track_id, keypoints, searched);

-- Two tracks that show the same take. Each pair is stored in both directions.
CREATE TABLE near_copies (
    track_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    other_id INTEGER NOT NULL REFERENCES tracks ON DELETE CASCADE,
    shift REAL NOT NULL,  -- added to a time in the track's video, it gives that in the other's
    PRIMARY KEY (track_id, other_id)
) WITHOUT ROWID;
CREATE INDEX near_copies_by_other ON near_copies (other_id);
