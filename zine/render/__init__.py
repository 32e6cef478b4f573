"""Reports to HTML, SVG and PDF. Nothing here sees a game's state."""
