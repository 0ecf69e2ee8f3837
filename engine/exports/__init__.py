"""Models, histories and equations in forms that other programs read."""
