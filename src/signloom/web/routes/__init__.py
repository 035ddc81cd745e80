"""The HTTP routes. Each parses, calls one function of `signloom.api`, and answers."""
