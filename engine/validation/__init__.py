"""How well a model predicts rows that it has not seen, and choosing a model by that."""
