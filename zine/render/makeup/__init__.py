"""Page make-up: cutting galleys and pasting them into columns. It sets no type."""
