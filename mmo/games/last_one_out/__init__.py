"""Last One Out: a knock-out party game. The gameplace orchestrates, and the challenge decides."""
