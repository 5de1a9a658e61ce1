"""What an action works with: the turn, its phases and its reply."""
