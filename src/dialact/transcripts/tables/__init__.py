"""What every kind of table shares: rows, headings, cells and times."""
