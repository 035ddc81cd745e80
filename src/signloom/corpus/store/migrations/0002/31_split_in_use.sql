-- Someone may have trained on a split that is already there, so builds go on telling of its changes.
INSERT INTO settings SELECT 'split in use', 'true' WHERE EXISTS (SELECT 1 FROM splits);
