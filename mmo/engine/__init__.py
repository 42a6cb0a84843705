"""What a zone is made of, with none of the game's rules."""
