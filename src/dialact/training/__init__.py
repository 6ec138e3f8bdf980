"""Everything that learns by gradient, and all Lightning code."""
