"""The Bourse: a currency market on a Diplomacy game."""
