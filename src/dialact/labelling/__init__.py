"""Users' own labels: reading them, training on them, and the audit."""
