"""The recap's dialog: choose what, whose and which form, see it, and copy it."""

from datetime import timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QStackedWidget, QWidget

from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.files import folders
from sideline.services.files.output import replacing
from sideline.services.league import sheets
from sideline.services.reports.recap import chat, report, scopes
from sideline.services.reports.recap.scopes import Scope
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, column, frame, order_tabs, row, scrolled
from sideline_ui.widgets.dialogs import Dialog, ask_to_save
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker
from sideline_ui.widgets.recap_picture import recap_picture

_SPANS = {
    "days": "The last few days",
    "evening": "This evening",
    "last game": "The last game",
    "game": "Any game",
    "dates": "Between dates",
}
_FORMS = {"text": "Text", "markdown": "Markdown", "picture": "Picture"}
_MOST_GAMES = 500  # to choose among
_MOST_DAYS = 9999


class _Picture(QLabel):
    """Shows a picture at the width that there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName("The recap's picture")
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self.setMinimumWidth(1)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        if not self.image.isNull():
            ratio = self.devicePixelRatioF()
            width = min(round(self.width() * ratio), self.image.width())
            pixmap = QPixmap.fromImage(self.image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
            pixmap.setDevicePixelRatio(ratio)
            self.setPixmap(pixmap)


class RecapDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        super().__init__(parent, "Recap")
        self._bridge = bridge
        self._settings = Settings()
        self._message = ""
        self._last_day = bridge.store.campaign.today
        saved_form = self._settings.text("recap_form")
        self._form = saved_form if saved_form in _FORMS else "text"
        self.text = QPlainTextEdit()
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName("The recap")
        self.picture = _Picture()
        picture_area = scrolled(self.picture)
        picture_area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or it would flicker at the edge
        picture_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        picture_area.setAccessibleName("The recap's picture")
        self._picture_area = picture_area
        self._preview = QStackedWidget()
        self._preview.addWidget(self.text)
        self._preview.addWidget(picture_area)
        self.notice = Notice()
        self.forms = {form: button(title, partial(self._choose_form, form)) for form, title in _FORMS.items()}
        for tab in self.forms.values():
            tab.setCheckable(True)
        self.length = Elided(look="muted")
        self.save = button("Save as PNG…", self._save)
        self.copy = button("Copy", self._copy, "primary")
        self.copy.setDefault(True)
        choices = self._make_choices()
        forms = row(*self.forms.values(), None, Label("Whose"), self.whose, spacing=6)
        foot = row(self.length, self.save, button("Close", self.accept), self.copy, grows=self.length)
        self.arrange(column(choices, forms, self.notice, self._preview, foot, spacing=10, grows=self._preview))
        self.resize(760, 680)
        self.copy.setFocus()
        bridge.changed.connect(self._refresh)
        self._refresh()

    def _make_choices(self) -> QWidget:
        store = self._bridge.store
        today = store.campaign.today
        self.span = Picker("Recap of", _SPANS.items(), 14)
        self.span.show_value(self._settings.text("recap_span"))
        self.whose = Picker("Whose", [(None, "The whole league"), *sheets.team_names(store).items()], 18)
        self.days = NumberBox("Days", 1, _MOST_DAYS, scopes.USUAL_DAYS)
        self.days.setKeyboardTracking(True)
        self.game = Picker("Game", letters=30)
        self.first = DateBox("First day", today - timedelta(scopes.USUAL_DAYS - 1))
        self.last = DateBox("Last day", today)
        self._details = {
            "days": frame(row(self.days, Label("days"), None)),
            "game": frame(row(self.game)),
            "dates": frame(row(self.first, Label("to"), self.last, None)),
            "evening": frame(row(Label("Everything since the play session started", "muted"))),
            "last game": frame(row(Label("The latest that has a result", "muted"))),
        }
        for signal in (self.span.picked, self.whose.picked, self.game.picked, self.days.valueChanged):
            signal.connect(self._refresh)
        for box in (self.first, self.last):
            box.changed.connect(self._refresh)
            box.committed.connect(self._refresh)
        details = frame(row(*self._details.values(), spacing=0))
        return frame(row(Label("Recap of"), self.span, details, grows=details))

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def _choose_form(self, form: str) -> None:
        self._form = form
        self._settings.keep("recap_form", form)
        self._refresh()

    def _scope(self) -> Scope:
        store = self._bridge.store
        match self.span.value:
            case "days":
                return scopes.last_days(store, self.days.value())
            case "evening":
                return scopes.this_evening(store)
            case "dates":
                return scopes.between(store, self.first.day, self.last.day)
            case "last game":
                return scopes.last_game(store, self.whose.value)
        self.game.offer(scopes.games(store, self.whose.value, _MOST_GAMES))
        scope: Scope | None = self.game.value
        return scope or scopes.last_game(store, self.whose.value)

    def _refresh(self) -> None:
        self._settings.keep("recap_span", self.span.value)
        for span, detail in self._details.items():
            detail.setVisible(span == self.span.value)
        for form, tab in self.forms.items():
            tab.setChecked(form == self._form)
        why_not = ""
        try:
            self._show_recap()
        except Refusal as refusal:
            why_not = str(refusal)
            self.text.clear()
            self.length.setText("")
        self.notice.say(why_not)
        shows_picture = self._form == "picture" and not why_not
        self._preview.setCurrentWidget(self._picture_area if shows_picture else self.text)
        self.save.setVisible(self._form == "picture")
        allow(self.save, why_not)
        allow(self.copy, why_not)

    def _show_recap(self) -> None:
        store = self._bridge.store
        scope = self._scope()
        self._last_day = scope.last
        recap = report.recap(store, scope, self.whose.value)
        if self._form == "picture":
            image = recap_picture(store, recap)
            self.picture.show_image(image)
            self.length.setText(f"{image.width():,} × {image.height():,} pixels")
            return
        form: chat.Form = "markdown" if self._form == "markdown" else "text"
        self._message = chat.message(recap, form)
        self.text.setPlainText(left_to_right(self._message))
        length = f"{chat.length(self._message):,} of {chat.LIMIT:,} characters"
        if dropped := len(recap.items) - len(chat.fitted(recap, form).items):
            length += f", with {count(dropped, 'lesser item')} left out"
        self.length.setText(length)

    def _copy(self) -> None:
        self._refresh()  # a date may be half typed
        if not self.copy.isEnabled():
            return
        if self._form == "picture":
            QApplication.clipboard().setImage(self.picture.image)
        else:
            QApplication.clipboard().setText(self._message)
        self._bridge.told.emit("Copied the recap. Paste it into your chat.")
        self.accept()

    def _save(self) -> None:
        name = f"{folders.file_stem(self._bridge.store.campaign.name)} recap {self._last_day}.png"
        folder = Path(self._settings.text("recap_folder", str(Path.home())))
        path = ask_to_save(self, "Save the recap", folder / name, "PNG")
        if not path:
            return
        try:
            with replacing(path) as scratch:
                if not QPixmap.fromImage(self.picture.image).save(str(scratch), "PNG"):
                    raise Refusal(f"{path} cannot be written.")
        except Refusal as refusal:
            self.notice.say(str(refusal))
            return
        self._settings.keep("recap_folder", str(path.parent))
        self._bridge.told.emit(f"Saved the recap to {path}.")
        self.accept()
