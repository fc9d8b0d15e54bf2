"""This package turns a session into a page's frames, and a page's messages into inputs."""
