"""Cards and rules on paper."""
