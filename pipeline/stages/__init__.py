"""One small script for each kind of step. `pipeline.engine.launch` calls its `main` with a Job."""
