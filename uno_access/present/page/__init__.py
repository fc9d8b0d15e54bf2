"""A session as a page draws it, and what a page sends back. It needs no server."""
