"""A publishing pipeline for play-by-mail game magazines."""
