"""The controls. Each shows the session's settings and asks it to change them."""
