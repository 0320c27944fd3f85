"""Functions of a rule set and a deal: is it possible, what does it wait on, win and pay."""
