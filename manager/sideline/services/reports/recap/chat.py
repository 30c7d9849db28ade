"""A recap as one message for a group chat, in plain text or Markdown."""

import re
from typing import Literal

from sideline.services.reports.recap.items import NewsItem, Recap

Form = Literal["text", "markdown"]
LIMIT = 2000  # a message is always shorter than this
_MARKUP = re.compile(r"[\\`*_~|<>\[\]#&$]")
_LIST_MARK = re.compile(r"^(\d*)([-+=.)])(?=\s|$)")
_MENTION = re.compile(r"@(?=\S)")
_INVISIBLE = "\u200b"


def length(message: str) -> int:
    """Counts as chats do, in UTF-16 units, so that an emoji is two."""
    return len(message.encode("utf-16-le")) // 2


def unmentioned(text: str) -> str:
    """Returns text that calls nobody, even if a team is named @everyone."""
    return _MENTION.sub("@" + _INVISIBLE, text)


def escaped(text: str) -> str:
    """Returns Markdown that shows exactly this text."""
    text = _MARKUP.sub(r"\\\g<0>", text)
    return _LIST_MARK.sub(r"\1\\\2", text)


def message(recap: Recap, form: Form) -> str:
    """Returns as much of the recap as fits. The lightest items are dropped, and none is ever cut."""
    return _written(fitted(recap, form), form)


def fitted(recap: Recap, form: Form) -> Recap:
    kept: list[NewsItem] = []
    for news in sorted(recap.items, key=lambda news: -news.weight):
        if length(_written(_with_only(recap, [*kept, news]), form)) < LIMIT - 1:  # the command line adds a line's end
            kept.append(news)
    return _with_only(recap, kept)


def _with_only(recap: Recap, kept: list[NewsItem]) -> Recap:
    return recap._replace(items=tuple(news for news in recap.items if news in kept))


def _written(recap: Recap, form: Form) -> str:
    blocks = _markdown(recap) if form == "markdown" else _text(recap)
    return unmentioned("\n\n".join(blocks))


def _text(recap: Recap) -> list[str]:
    blocks = [f"{recap.headline}\n{recap.dateline}"]
    for passage in recap.passages:
        texts = [news.text for news in passage.items]
        body = "\n".join(texts) if passage.is_list else " ".join(texts)
        blocks.append(f"{passage.heading.upper()}\n{body}".strip())
    return blocks


def _markdown(recap: Recap) -> list[str]:
    blocks = [f"## {escaped(recap.headline)}\n*{escaped(recap.dateline)}*"]
    for passage in recap.passages:
        texts = [escaped(news.text) for news in passage.items]
        if passage.is_list:
            blocks.append("\n".join([f"**{passage.heading}**", *(f"- {text}" for text in texts)]))
        elif passage.heading:
            blocks.append(f"**{passage.heading}.** {' '.join(texts)}")
        else:
            blocks.append(" ".join(texts))
    return blocks
