"""Boards, orders and simultaneous movement, for any game that moves as Diplomacy does."""
