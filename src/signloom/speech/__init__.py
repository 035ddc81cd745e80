"""Aligning subtitles to the sound."""
