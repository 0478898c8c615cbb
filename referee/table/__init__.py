"""A position that changes a line or a move at a time. The prompt and the page are both thin layers over it."""
