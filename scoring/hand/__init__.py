"""Tiles, how people write them, and the shapes they make. It knows no rules and no money."""
