"""Joining a lesson, and handing in."""
