"""Measurements. They are not tests, and not part of the wheel."""
