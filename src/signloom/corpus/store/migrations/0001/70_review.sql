-- For review. All are partial, so rows that nobody has judged or aligned cost nothing to add.

CREATE INDEX annotations_judged ON annotations (layer_id, verdict, score, label, hidden, original)
    WHERE verdict IS NOT NULL;

-- Compact JSON has "}," between two reviewers. A comment may hold it too, so readers look again.
CREATE INDEX annotations_judged_twice ON annotations (layer_id) WHERE instr(reviews, '},');

CREATE INDEX sentences_by_doubt ON sentences (confidence)
    WHERE confidence IS NOT NULL AND original IS NULL;

CREATE INDEX annotations_unsettled ON annotations (layer_id, hidden, verdict)
    WHERE flag IS NOT NULL OR label IS NULL;
