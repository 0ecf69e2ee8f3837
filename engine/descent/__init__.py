"""Gradient descent: choosing α, taking the steps, and replaying any one of them."""
