"""What every game shares: the rule catalogue, rulings, the game protocol and position files."""
