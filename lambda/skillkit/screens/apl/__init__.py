"""What the screens of both games share. docs/screens.md describes the whole."""
