"""Mutation testing: `make mutation`, as docs/testing.md describes."""
