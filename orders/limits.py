"""How much one post may hold. All are far above what players send."""

POST_BYTES = 64 * 1024
ORDERS = 500
QUOTE_DEPTH = 50
AMOUNT_DIGITS = 6
NAME_LENGTH = 40
