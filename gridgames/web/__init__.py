"""The local server: the skills' endpoints, ask-cli's simulation routes, and the page."""
