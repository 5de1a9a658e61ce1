"""TileTrek: a game of memory on an imagined numbered grid."""
