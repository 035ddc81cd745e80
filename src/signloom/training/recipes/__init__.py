"""One module per recipe; `signloom train` finds them by name."""
