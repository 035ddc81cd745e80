"""ELAN files: importing them, and taking back what people changed in an export."""
