"""What front ends share: speech and cues in step, braille lines, a display and the page."""
