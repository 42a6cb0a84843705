"""The screens that all tavern games share: the list of rooms, and the room with its ready check."""
