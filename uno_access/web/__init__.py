"""This package serves the browser page, and runs each page's session on the server."""
