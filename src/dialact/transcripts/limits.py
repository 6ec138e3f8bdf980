"""Bounds on input, far above real use, so that the wrong file is refused before it fills the memory."""

MAX_FILE_BYTES = 256 * 2**20
MAX_UNPACKED_BYTES = 4 * MAX_FILE_BYTES
MAX_STREAM_LINE_BYTES = 16 * 2**20
MAX_SHEET_CELLS = 50_000_000
MAX_EMPTY_CELLS = 2_000_000  # beyond nine for each filled cell
MAX_COLUMNS = 1_000
MAX_NESTING = 100
MAX_TURN_CHARACTERS = 1_000_000
MAX_TITLE_LINES = 30
