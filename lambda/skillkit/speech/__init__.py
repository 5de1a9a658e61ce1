"""What she says, in each language, and how words are compared."""
