"""This package makes short sounds by code, and plays them through miniaudio."""
