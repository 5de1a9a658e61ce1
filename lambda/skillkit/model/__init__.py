"""Values with no I/O: a household, its players and games, the tables, and the commands."""
