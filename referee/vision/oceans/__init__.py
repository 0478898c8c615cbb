"""Reads the species of Oceans."""
