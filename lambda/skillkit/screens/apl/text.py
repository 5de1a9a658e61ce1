"""Words on their way into a document's data, where APL must take them literally."""

import re

# APL evaluates "${...}" and "#{...}", and looks up a string that starts with "@". It has no
# escape for them, so an invisible word joiner goes in between.
_EVALUATED = re.compile(r"(?<=[$#])(?=\{)|^(?=@)")


def literal(words: str) -> str:
    """For a value that is not drawn, such as an accessibility label."""
    return _EVALUATED.sub("\u2060", words) if "{" in words or "@" in words else words


def shown(words: str) -> str:
    """For a Text component, which also reads markup."""
    return literal(words).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
