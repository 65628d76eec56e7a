"""What a whole class does together at the projector: a starter, and a tournament."""
