"""Regions as documents: the built-in ones, the format, and the loader that reads them all."""
