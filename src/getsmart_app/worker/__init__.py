"""The jobs that run beside the page."""
