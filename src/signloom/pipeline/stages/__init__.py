"""One module per stage of a build; each has a `plan`."""
