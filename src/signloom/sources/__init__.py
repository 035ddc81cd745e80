"""Finding, probing and identifying the files that a corpus is made from."""
