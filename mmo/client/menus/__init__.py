"""The screens that take over the keyboard and the mouse."""
