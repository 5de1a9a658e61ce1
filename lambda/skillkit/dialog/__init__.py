"""The conversation that both games share. A game plugs in through `Dialog`."""
