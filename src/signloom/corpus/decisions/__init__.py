"""The log of what people have decided, and how it is laid over the automatic records."""
