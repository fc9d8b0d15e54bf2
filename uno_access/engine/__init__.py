"""This package holds the rules of UNO. It has no words, I/O or clocks. Seats count clockwise."""
