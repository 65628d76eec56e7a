"""The linters and the tests, and the browsers that they need."""
