"""The files that players write: rules and positions."""
