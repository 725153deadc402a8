"""Limits on what users supply. Each lies well above real use; docs/commands.md lists them."""

from fortunebook.errors import InputError

MAX_COUNT = 2_000
MAX_NUMBER = 9_999
MAX_SECTIONS = 100
MAX_JOBS = 256
MAX_SURVEY_DEALS = 10**11
DEFAULT_BUDGET = 10_000_000
MAX_BUDGET = 1_000_000_000
MAX_TITLE_LENGTH = 200
MAX_NOTICE_LENGTH = 1_500
MAX_ESSAY_LENGTH = 50_000
MAX_ESSAY_FILE_BYTES = 4 * MAX_ESSAY_LENGTH  # a character takes up to four bytes
MAX_SEED_LENGTH = 1_000
MAX_DEAL_FILE_BYTES = 4 * 2**20
MAX_MOVES_FILE_BYTES = 256 * 2**10
MAX_LINE_LENGTH = 20_000
MAX_BOOK_FILE_BYTES = 64 * 2**20
MAX_YAML_BYTES = 64 * 2**10
MAX_CATALOG_BYTES = 2**20
MAX_PICTURE_BYTES = 50 * 2**20
MAX_PICTURE_PIXELS = 50_000_000
MAX_DPI = 1_200
MAX_PATH_LENGTH = 4_096
MAX_NESTING = 20
MAX_YAML_ALIASES = 20


def require_range(name: str, value: int, most: int) -> None:
    """Refuse a `value` outside 1 to `most`."""
    if not 1 <= value <= most:
        raise InputError(f"{name} must be between 1 and {most:,}, not {value:,}.")


def require_text(name: str, text: str, longest: int) -> None:
    """Refuse a text that is too long, or that holds bytes which the terminal could not decode."""
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError(f"{name} has bytes that are not text here. Set your terminal to UTF-8.")
    if len(text) > longest:
        raise InputError(f"{name} has {len(text):,} characters. Shorten it to {longest:,}.")
