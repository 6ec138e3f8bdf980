"""Scores, intervals and tests of significance."""
