"""Names, identifiers, dates and IRIs, read as people write them."""
