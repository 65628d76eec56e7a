// Keeps the keyboard's focus through a redraw.
