"""EvN in words, made from views and seen events alone."""
