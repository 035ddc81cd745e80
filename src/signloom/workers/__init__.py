"""Running tasks side by side, on this machine's processes or on a Ray cluster."""
