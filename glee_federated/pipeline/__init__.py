"""The flow from sources to judged cases."""
