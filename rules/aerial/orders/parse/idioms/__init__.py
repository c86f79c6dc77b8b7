"""Turns of speech whose meaning is certain, and that the grammar need not take apart."""
