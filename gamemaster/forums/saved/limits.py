"""How much one page may hold. All are far above what forums send."""

FILE_BYTES = 32 * 2**20  # MHTML carries the page's pictures
MHTML_PARTS = 10_000
TAGS = 200_000
DEPTH = 2_000  # parsing takes the square of this
PASTED_CHARACTERS = 2_000_000
PASTED_LINES = 50_000
PASTED_QUOTES = 1_000
POSTS = 1_000
