"""What params.yaml holds, and its expansion into stages."""
