-- Tiers that people added to an exported ELAN file, or changed in it. They go out with every export.
CREATE TABLE elan_tiers (
    key TEXT NOT NULL,  -- a hash of the content
    video_id INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    -- Whose it is, if that is known. Tracking a video again must not cost the tier, so it does not
    -- cascade; a takedown deletes the tiers that have no track afterwards.
    track_id INTEGER REFERENCES tracks ON DELETE SET NULL,
    content TEXT NOT NULL,  -- JSON
    UNIQUE (video_id, key)
);
CREATE INDEX elan_tiers_by_track ON elan_tiers (track_id);

-- One ELAN file covers all the cameras of a recording, so a tier with no track may be about any.
CREATE TRIGGER forget_elan_tiers AFTER DELETE ON videos WHEN old.recording IS NOT NULL BEGIN
    DELETE FROM elan_tiers WHERE track_id IS NULL
    AND (SELECT recording FROM videos WHERE id = elan_tiers.video_id) = old.recording;
    DELETE FROM elan_returns
    WHERE (SELECT recording FROM videos WHERE id = elan_returns.video_id) = old.recording;
END;
