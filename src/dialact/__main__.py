"""`python -m dialact`."""

from dialact.cli import main

main()
