"""Scripts that Python 3.13 runs with one bundle on its path, and nothing else."""
