"""Mutation testing of the rule code, against the Gherkin examples alone."""
