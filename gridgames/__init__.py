"""The command line: a local Alexa to play on, and the owner's tools."""
