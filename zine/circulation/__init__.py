"""Who reads the zine, what they have paid, and who has fallen silent."""
