"""Buttons and other small parts that any page may use."""
