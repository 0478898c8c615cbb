"""The page. The server keeps nothing: each phone holds its own position, and sends it with each request."""
