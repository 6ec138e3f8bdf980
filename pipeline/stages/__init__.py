"""One small entry point for each kind of step."""
