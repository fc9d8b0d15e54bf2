"""Text into cells and back through liblouis, and cells onto a display through BRLTTY."""
