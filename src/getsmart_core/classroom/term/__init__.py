"""A class through a term: its list, whom a name stands for, and what has been handed in."""
