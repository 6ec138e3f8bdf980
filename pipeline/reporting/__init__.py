"""Tables, figures and pages, made from saved predictions and records alone."""
