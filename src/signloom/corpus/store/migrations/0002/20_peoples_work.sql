-- A record that people have worked on stays when its source no longer gives it. `orphaned` then
-- holds the id of the newest decision at that time, which tells whether anyone has looked since.
ALTER TABLE sentences ADD COLUMN orphaned INTEGER;
ALTER TABLE annotations ADD COLUMN orphaned INTEGER;
