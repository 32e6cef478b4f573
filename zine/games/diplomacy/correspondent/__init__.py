"""The war correspondent: the gamesmaster's story of a turn, written from its results alone."""

from zine.games.diplomacy.correspondent.story import opening_news, turn_news

__all__ = ["opening_news", "turn_news"]
