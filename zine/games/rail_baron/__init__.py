"""Rail Baron by post: several rounds an issue, under standing orders."""
