"""From a teacher's file or paste to the cards that it asks for."""
