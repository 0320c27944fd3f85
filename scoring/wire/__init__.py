"""Requests in, answers and catalogues out."""
