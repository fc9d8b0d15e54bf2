"""Short sounds, made by code and played through miniaudio."""
