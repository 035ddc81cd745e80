"""Signers, splits, label mining, vocabulary and review order."""
