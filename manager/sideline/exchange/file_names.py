"""Naming files after a user's text."""

import re


def file_stem(name: str) -> str:
    """Returns a user's text as a file name that any system takes."""
    safe = "".join(letter if letter.isalnum() or letter in " -_'&" else "-" for letter in name)
    stem = safe[:60].strip() or "Campaign"
    is_windows_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", stem.lower())
    return f"{stem}-" if is_windows_device else stem
