"""Finding places in a corpus by text or by example."""
