"""One module per kind of model; `signloom evaluate` finds them by name."""
