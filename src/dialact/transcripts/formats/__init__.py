"""One module for each format that users bring."""
