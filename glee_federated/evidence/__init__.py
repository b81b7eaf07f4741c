"""What two entities have in common, and where they differ. One module for each family."""
