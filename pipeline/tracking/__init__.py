"""MLflow: runs, curves and models."""
