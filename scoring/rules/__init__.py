"""The vocabulary that a region's document picks from, and the rule set that it compiles to."""
