"""Lesson codes and hand-ins, which are public formats, and what a class found hard."""
