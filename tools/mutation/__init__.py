"""Mutation testing: `make mutation`, as docs/mutation.md describes."""
