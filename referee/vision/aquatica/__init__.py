"""Reads Aquatica's main board, or cards laid out."""
