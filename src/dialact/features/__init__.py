"""Utterance representations: one vector for each text."""
