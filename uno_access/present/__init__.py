"""This package has what front ends share: paced speech, braille lines, a display, the page."""
