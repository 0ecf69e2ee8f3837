"""The known mistakes: what each does in words, its code, and its change to a Program."""
