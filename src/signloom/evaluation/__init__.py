"""Scoring trained models on a corpus, with one module for each kind of model."""
