"""Words about a run: its verdict, what caused any trouble, and the cure."""
