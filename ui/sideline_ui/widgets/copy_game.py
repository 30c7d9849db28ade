"""The button that copies one game's box score or recap, for a chat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Store
from sideline.services.reports.recap import box, chat, report
from sideline.services.reports.recap.scopes import Scope
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import menu_button, offer
from sideline_ui.widgets.recap_picture import recap_picture

Copier = Callable[[Store, Scope], None]


def copy_game_button(bridge: Bridge, find_game: Callable[[], Scope]) -> QPushButton:
    """`find_game` raises a Refusal if there is no finished game to copy."""
    return menu_button("Copy", partial(_offer_copies, bridge, find_game))


def _offer_copies(bridge: Bridge, find_game: Callable[[], Scope], menu: QMenu) -> None:
    def run(what: str, copy: Copier) -> None:
        try:
            copy(bridge.store, find_game())
        except Refusal as refusal:
            bridge.told.emit(f"Not copied. {refusal}")
        else:
            bridge.told.emit(f"Copied the {what[0].lower()}{what[1:]}.")

    why_not = None
    try:
        find_game()
    except Refusal as refusal:
        why_not = str(refusal)
    copiers: dict[str, Copier] = {
        "Box score as text": partial(_copy_box, "text"),
        "Box score as Markdown": partial(_copy_box, "markdown"),
        "Recap as text": partial(_copy_recap, "text"),
        "Recap as Markdown": partial(_copy_recap, "markdown"),
        "Recap as a picture": _copy_picture,
    }
    for what, copy in copiers.items():
        offer(menu, what, partial(run, what, copy), why_not)


def _copy_box(form: chat.Form, store: Store, game: Scope) -> None:
    QApplication.clipboard().setText(box.box_message(store, game, form))


def _copy_recap(form: chat.Form, store: Store, game: Scope) -> None:
    QApplication.clipboard().setText(chat.message(report.recap(store, game), form))


def _copy_picture(store: Store, game: Scope) -> None:
    QApplication.clipboard().setImage(recap_picture(store, report.recap(store, game)))
