"""The rules of the game. Each module holds a system, its components and the signals that it hears."""
