"""What every other part shares. Nothing here knows any one game."""
