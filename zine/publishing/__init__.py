"""Published issues: freezing them, checking them, and the archive made from them."""
