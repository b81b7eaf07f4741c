"""Tables that users upload, from the file to a saved set."""
