"""Settings: the files in `config/`, overridden by the user's, and checked all at once."""
