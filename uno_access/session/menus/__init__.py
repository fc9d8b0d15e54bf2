"""The spoken menus: what one is, and a module for each."""
