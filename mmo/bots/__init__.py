"""Players without a keyboard. A bot reads a view and answers with intentions, like any client."""
