"""The stages of a build, their fingerprints, and running them on processes or Ray."""
