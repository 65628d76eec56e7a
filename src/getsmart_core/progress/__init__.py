"""How the maths went for a pupil, and what to practise."""
