"""Naming isolated signs."""
