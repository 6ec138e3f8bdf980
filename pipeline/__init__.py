"""The experiments: what runs, and in which order. Commands run from the top of the checkout."""
