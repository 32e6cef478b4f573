"""The Council of Nations: motions, votes and wagers beside a Diplomacy game."""
