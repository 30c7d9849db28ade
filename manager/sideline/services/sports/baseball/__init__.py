"""A baseball game at the table, or in memory."""
