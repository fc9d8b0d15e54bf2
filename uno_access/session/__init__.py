"""One player's interface as a state machine: keys and updates in; words, a screen and moves out."""
