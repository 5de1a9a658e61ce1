"""Commands that build and check the project. None is installed or shipped."""
