"""Every feature, timed. See `python -m benchmarks.speed --help`."""
