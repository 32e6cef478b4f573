"""Writes made-up pages as PDF."""
