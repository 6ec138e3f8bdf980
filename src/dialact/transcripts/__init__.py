"""Reading what users bring into one transcript type. `reading` chooses among the formats."""
