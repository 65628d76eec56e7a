"""One module to a screen. A screen is a function from what may be seen to HTML."""
