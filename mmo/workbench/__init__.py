"""The designer's side of the window: live reload, the overlay and the replay viewer."""
