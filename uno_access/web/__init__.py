"""The browser page. Its session runs here on the server, so the page only draws and listens."""
