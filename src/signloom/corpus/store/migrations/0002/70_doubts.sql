-- A sentence stays among the least certain until a person has timed it or said whether it is
-- signed. Correcting its text says nothing about its times.
DROP INDEX sentences_by_doubt;
CREATE INDEX sentences_by_doubt ON sentences (confidence) WHERE confidence IS NOT NULL AND NOT hidden
    AND (original IS NULL OR instr(original, '"timings":') + instr(original, '"signed":') = 0);
