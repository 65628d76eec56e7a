"""The starter and the tournament, which the whole class looks at."""
