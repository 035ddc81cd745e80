"""Questions that span several tables, such as counts, review queues and the text index."""
