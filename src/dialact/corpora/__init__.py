"""One module per corpus: fetch, check, read, split."""
