"""What the pages that hand out and hand in have in common. docs/lessons.md gives the formats."""
