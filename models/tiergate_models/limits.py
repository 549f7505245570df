"""The API's limits, which clients also need in order to stay within them."""

MAX_BODY_BYTES = 16 << 20
MAX_ITEM_BYTES = 15 << 20
MAX_ITEMS_PER_REQUEST = 10_000
MAX_ITEMS_PER_RUN = 1_000_000
MAX_PAGE = 1000
MAX_WAIT = 300
MAX_PROBLEMS = 20
