"""Cutting signing into signs and naming them, as learnt from what people have glossed."""
