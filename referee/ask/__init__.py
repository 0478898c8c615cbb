"""Finding the rules that answer a question in plain English."""
