"""Lists, tables and links, as people have them and as other programs read them."""
