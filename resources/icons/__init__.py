"""The app's icon and the small pictures of its style sheet."""
