"""Slips, and the working that a teacher would write."""
