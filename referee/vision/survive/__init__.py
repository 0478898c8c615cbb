"""Survive's photo reader."""
