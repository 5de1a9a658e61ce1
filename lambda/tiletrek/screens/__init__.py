"""TileTrek's own screens: each a pure function of plain values."""
