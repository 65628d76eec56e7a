"""From text to the written tree, and back."""
