"""Handing out a lesson."""
