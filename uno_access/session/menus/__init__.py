"""Each of the spoken menus has a module here."""
