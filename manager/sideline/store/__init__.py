"""The campaign file. Only this package knows the database, and no row leaves it."""
