"""Lessons, drills and a coached game. They say what to show, and the terminal or the page shows it."""
