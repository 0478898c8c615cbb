"""Renders tables of cards and tiles, and scores the readers of Aquatica, Oceans and Reef Rescue on them."""
