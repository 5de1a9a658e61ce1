"""Makes and proves Prehistoric Escape's boards. See docs/boards.md."""

# The game counts its levels as it is imported, and a slip in that file deserves no traceback.
try:
    import prehistoric_escape.courses  # noqa: F401
except (OSError, ValueError) as error:
    raise SystemExit(str(error)) from error
