"""Small widgets that know nothing of regression."""
