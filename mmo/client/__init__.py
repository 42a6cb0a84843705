"""The window: it draws views and sends intentions, and holds no rule."""
