"""Lists and tables, read from the files that people save."""
