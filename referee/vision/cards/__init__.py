"""What the readers of the three card and tile games share."""
