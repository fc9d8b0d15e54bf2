"""Events, views and cards as words in a language, and typed words back into cards."""
