"""Money as data: the steps that a document writes, and the one interpreter that works them out."""
