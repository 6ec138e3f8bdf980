"""What tagged talk shows."""
