"""Cards that show a parabola, an inverse proportion or exponential growth, and the lines among them."""
