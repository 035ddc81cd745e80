"""Moving subtitles onto the signing."""
