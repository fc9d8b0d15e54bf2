"""Several people take turns at one keyboard. Each has a session, and one of them is shown."""
