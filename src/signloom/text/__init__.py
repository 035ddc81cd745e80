"""Sentences, lemmas and phonemes."""
