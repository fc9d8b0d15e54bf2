"""This package drives speech, braille, sounds and screen readers. It knows nothing of UNO."""
