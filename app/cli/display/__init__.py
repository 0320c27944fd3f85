"""Answers as aligned text for a terminal."""
