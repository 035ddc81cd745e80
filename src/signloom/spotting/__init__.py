"""Finding signs in continuous video."""
