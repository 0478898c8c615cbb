"""Reads the grid of Reef Rescue."""
