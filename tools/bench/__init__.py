"""`make bench`: the real bundle beside a plain ask-sdk skill. docs/performance.md explains it."""
