"""How a term has gone, as both the teacher's and the pupils' pages show it."""
