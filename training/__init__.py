"""Makes the weights that the expert plays with: `python -m training.train`."""
