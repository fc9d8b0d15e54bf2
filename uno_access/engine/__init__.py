"""The rules of UNO. No words, no I/O and no clocks; players are seat numbers, clockwise."""
