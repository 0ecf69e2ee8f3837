"""The least-squares problem that a table and settings define: its terms, rows and cost J(θ)."""
