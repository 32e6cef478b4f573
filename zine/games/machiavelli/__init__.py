"""Machiavelli: Italy in 1454, with money, sieges, plague and assassins."""
