"""These modes can have the keys anywhere in the game: menus, questions and the key describer."""
