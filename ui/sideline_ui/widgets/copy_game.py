"""The button that copies one game's box score or recap, for a chat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from sideline.rules.refusal import Refusal
from sideline.services.reports.recap import box, chat, report
from sideline.services.reports.recap.scopes import Scope
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import menu_button, offer
from sideline_ui.widgets.recap_picture import recap_picture

_FORMS: dict[chat.Form, str] = {"text": "text", "markdown": "Markdown"}


def copy_game_button(bridge: Bridge, find_game: Callable[[], Scope]) -> QPushButton:
    """`find_game` raises a Refusal if there is no finished game to copy."""
    store = bridge.store

    def copy_box(form: chat.Form) -> None:
        QApplication.clipboard().setText(box.box_message(store, find_game(), form))

    def copy_recap(form: chat.Form) -> None:
        QApplication.clipboard().setText(chat.message(report.recap(store, find_game()), form))

    def copy_picture() -> None:
        QApplication.clipboard().setImage(recap_picture(store, report.recap(store, find_game())))

    def run(copy: Callable[[], None], what: str) -> None:
        try:
            copy()
        except Refusal as refusal:
            bridge.told.emit(f"Not copied. {refusal}")
        else:
            bridge.told.emit(f"Copied the {what[0].lower()}{what[1:]}.")

    def fill(menu: QMenu) -> None:
        why_not = None
        try:
            find_game()
        except Refusal as refusal:
            why_not = str(refusal)
        copies: dict[str, Callable[[], None]] = {}
        for noun, copy in (("Box score", copy_box), ("Recap", copy_recap)):
            copies |= {f"{noun} as {title}": partial(copy, form) for form, title in _FORMS.items()}
        copies["Recap as a picture"] = copy_picture
        for what, chosen in copies.items():
            offer(menu, what, partial(run, chosen, what), why_not)

    return menu_button("Copy", fill)
