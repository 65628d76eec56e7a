"""The pupils' pages."""
