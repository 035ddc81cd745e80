"""What the web app does: browsing a corpus, and recording what people decide."""
