"""One module per public data set: read, write, download."""
