"""The small grammar: words, numbers, moves, places and letters. Requests are learned instead."""
