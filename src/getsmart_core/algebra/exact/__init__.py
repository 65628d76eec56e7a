"""Values, equality and solutions, in exact arithmetic."""
