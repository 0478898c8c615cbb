"""Rules and rule clarifications as Gherkin examples."""
