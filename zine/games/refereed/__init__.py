"""Any game that a gamesmaster judges by hand."""
