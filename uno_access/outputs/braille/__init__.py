"""Text into braille cells, through liblouis."""
