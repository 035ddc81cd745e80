"""Reading the text that is burnt into a video."""
