"""Measurements of signloom. Run one from the repository: python -m benchmarks.NAME."""
