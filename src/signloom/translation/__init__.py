"""From signing to written sentences."""
