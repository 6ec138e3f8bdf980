"""Users' own models, which their params.yaml names, may import `dialact.settings` under this name."""

from dialact.settings import Block, Count, Settings, Share, Size

__all__ = ["Block", "Count", "Settings", "Share", "Size"]
