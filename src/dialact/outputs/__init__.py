"""Results as users take them away. `writing` chooses among the formats."""
