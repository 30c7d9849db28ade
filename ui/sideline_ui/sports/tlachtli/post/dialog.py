"""A round by post in one window: save its page, paste the orders, play it, and send the report."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QApplication, QButtonGroup, QStackedWidget, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.files.output import replacing
from sideline.services.sports.tlachtli import arena, match_setup
from sideline.services.sports.tlachtli.post import desk, page, reader, report, wording
from sideline.services.sports.tlachtli.post.play import PlayRound
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.sports.tlachtli.court.new_match import NewMatchForm
from sideline_ui.sports.tlachtli.post.orders_box import OrdersBox
from sideline_ui.sports.tlachtli.post.sheet import Sheet
from sideline_ui.sports.tlachtli.post_drafts import Drafts, SavedPages
from sideline_ui.widgets.background import Stopped, in_background
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, caption, column, restyle, row
from sideline_ui.widgets.dialogs import Dialog, ask_to_save
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import Picker

_TITLE = "Play by post"
_STALE = "The board has changed since this round's page was saved. Save it and send it again."
_HOW = (
    "1. Save this round's page, and send it to the players. They need only a browser.\n"
    "2. On it they tap their suits and hexes, and paste the orders that it writes into your chat.\n"
    "3. Paste their messages here, and see how each line was read.\n"
    "4. Play the round. Sideline rolls the dice, and the computer plays any suit that has no orders."
)


def open_dialog(window: QWidget, bridge: Bridge) -> None:
    if desk.matches(bridge.store):
        PostDialog(window, bridge).open()
    else:
        _start_a_match(window, bridge)


def _start_a_match(window: QWidget, bridge: Bridge) -> None:
    """Sets one up, and goes straight on to its first round."""
    if reason := match_setup.why_no_match(bridge.store):
        bridge.refused.emit(reason)
        return
    form = NewMatchForm(window, bridge, None)
    form.setWindowTitle(_TITLE)
    form.ok.setText("Start the match")
    form.add("", Label("Let the table fly each suit that a player will send orders for.", wraps=True))
    form.accepted.connect(lambda: PostDialog(window, bridge).open())
    form.open()


class PostDialog(Dialog):
    _match: Match

    def __init__(self, window: QWidget, bridge: Bridge) -> None:
        super().__init__(window, _TITLE)
        self._window = window
        self._bridge = bridge
        self._drafts = Drafts(bridge.store.uid)
        self._pages = SavedPages(bridge.store.uid)
        self._arena: Arena | None = None  # while the match can be played
        self._shown: tuple[int, int] | None = None  # the match and the round whose text is in the box
        self._steps: list[Step] = []
        self.title = Elided(look="title")
        self.when = Elided(look="muted")
        self.matches = Picker("Match", letters=32)
        self.matches.picked.connect(self._refresh)
        self.box = OrdersBox()
        self.box.textChanged.connect(self._on_edited)
        self.box_title = caption("")
        self.paste = button("Paste", self._paste, "small", "Add the message that you have copied (Ctrl+V)")
        self.clear = button("Clear", self.box.wipe, "small")
        self.reading_tab = button("How each line was read", look="small")
        self.report_tab = button("", look="small")
        self.reading = Sheet("How each line was read")
        self.reading.line_chosen.connect(self.box.go_to)
        self.report = Sheet("The last round's report")
        self.summary = Label(look="bold", wraps=True)
        self.missing = Label(look="muted", wraps=True)
        self.stale = Label(_STALE, look="hurt", wraps=True)
        self.notice = Notice()
        self.box.refused.connect(self.notice.say)
        self.news = Elided(look="good")
        self.undo = button("", bridge.undo, why="Takes the round back, and brings back its orders")
        self.copy = button("Copy for the chat", self._copy, why="Copies the last round's report")
        self.save = button("", self._save)
        self.play = button("", self._play, why="Ctrl+Enter")
        self.another = button("Start a match…", self._start_another)
        ignore_double_clicks(self.play, self.undo)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(QKeySequence(Qt.KeyboardModifier.ControlModifier | key), self).activated.connect(self._go_on)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        self._lay_out()
        bridge.changed.connect(self._refresh)
        self.finished.connect(self._on_closed)
        self._refresh()
        self.resize(1080, 640)
        self.box.setFocus()

    def _lay_out(self) -> None:
        sheets = QStackedWidget()
        tabs = QButtonGroup(self)
        for tab, sheet in ((self.reading_tab, self.reading), (self.report_tab, self.report)):
            tab.setCheckable(True)
            tabs.addButton(tab, sheets.addWidget(sheet))
        tabs.idToggled.connect(lambda: sheets.setCurrentIndex(tabs.checkedId()))
        names = column(self.title, self.when, spacing=2)
        tools = row(self.box_title, None, self.paste, self.clear)
        self._orders = QWidget()
        self._orders.setLayout(
            column(tools, self.box, self.summary, self.missing, self.stale, spacing=6, grows=self.box)
        )
        told = column(row(self.reading_tab, self.report_tab, None), sheets, spacing=6, grows=sheets)
        middle = row(self._orders, told, spacing=14)
        middle.setStretch(0, 2)
        middle.setStretch(1, 3)
        close = button("Close", self.reject)
        buttons = row(close, self.undo, self.news, self.copy, self.save, self.play, self.another, grows=self.news)
        self.arrange(column(row(names, self.matches, grows=names), middle, self.notice, buttons, grows=middle))

    def _refresh(self) -> None:
        store = self._bridge.store
        found = {match.id: match for match in desk.matches(store)}
        if not found:
            self.reject()
            return
        chosen = self.matches.value if self.matches.value in found else next(iter(found))
        self.matches.offer([(key, desk.choice(match)) for key, match in found.items()])
        self.matches.show_value(chosen)
        self.matches.setVisible(len(found) > 1)
        match = self._match = found[chosen]
        self._steps = store.games.frames(match.id, Step)
        self.title.setText(match.title)
        self.when.setText(desk.state(match))
        self.report.show_report(report.round_report(match, self._steps))
        self.report_tab.setVisible(match.post is not None)
        self.reading_tab.setVisible(not match.is_over)
        self.report_tab.setText(f"How round {match.post.round} went" if match.post else "")
        self.copy.setVisible(match.post is not None)
        is_fresh = report.awaits_orders(match, len(self._steps))
        moved_last = [other.id for other in arena.matches(store)] == [match.id]
        was_by_post = self._bridge.runner.step_name(redo=False) == PlayRound.undo_name
        self.undo.setText(f"Undo round {match.post.round}" if match.post else "")
        self.undo.setVisible(is_fresh and moved_last and was_by_post)
        self.stale.setVisible(self._pages.is_stale(match))
        self.another.setVisible(match.is_over)
        self.play.setVisible(not match.is_over)
        self._orders.setVisible(not match.is_over)
        self.box.setReadOnly(match.is_over)  # hidden, it may still have the keyboard
        self._show_round(is_fresh=is_fresh)

    def _show_round(self, *, is_fresh: bool) -> None:
        match = self._match
        number = wording.round_number(match)
        self.box_title.setText(f"ORDERS FOR ROUND {number}")
        shown = (match.id, 0 if match.is_over else number)
        if shown != self._shown:
            self._shown = None  # so that filling the box is no edit
            self.box.setPlainText(self._drafts.text(*shown))
            self.box.moveCursor(QTextCursor.MoveOperation.End)
            self._shown = shown
            self.news.setText("")
            shows_report = match.is_over or (is_fresh and not self.box.toPlainText())
            (self.report_tab if shows_report else self.reading_tab).setChecked(True)
            self.report.verticalScrollBar().setValue(0)
        self.notice.say()
        self._arena = None
        try:
            if not match.is_over:
                self._arena = arena.load(self._bridge.store, match.id)
        except Refusal as refusal:
            self.notice.say(str(refusal))
        self._read()

    def _on_edited(self) -> None:
        if self._shown:
            self._drafts.keep(*self._shown, self.box.toPlainText())
            self.reading_tab.setChecked(True)
            if self._arena:
                self.notice.say()
            self._read()
            if self.box.textCursor().atEnd():
                self.reading.show_the_end()

    def _read(self) -> None:
        text = self.box.toPlainText()
        why_not = reader.why_too_long(len(text)) if self._arena else self.notice.text()
        has_orders = False
        if why_not:
            self.notice.say(why_not)
        elif self._arena:
            has_orders = self._show_reading(self._arena, reader.read(self._arena, text))
        self.clear.setEnabled(bool(text))
        self.play.setText("Play the round" if has_orders else "Play with no orders")
        allow(self.play, why_not, "Sideline rolls the dice (Ctrl+Enter)" if has_orders else "The computer plays it")
        is_next = self._match.post is not None and not text
        self.save.setText("Save the next page…" if is_next else "Save this round's page…")
        if self._match.is_over:
            self.save.setText("Save the last page…")
        restyle(self.play, "look", "primary" if has_orders else "")
        restyle(self.save, "look", "" if has_orders else "primary")

    def _show_reading(self, position: Arena, reading: reader.Reading) -> bool:
        """Returns whether there is any order."""
        if reading.lines:
            self.reading.show_reading(position.match, reading.lines)
        else:
            self.reading.show_words(_HOW)
        self.box.mark(reading.lines)
        tally = desk.tally(position, reading)
        self.summary.setText(tally.summary)
        restyle(self.summary, "look", "hurt" if tally.needs_attention else "bold")
        self.missing.setText(tally.missing)
        return bool(reading.orders)

    def _go_on(self) -> None:
        """Presses the green button, which never plays a round that has no orders."""
        (self.play if self.play.property("look") == "primary" else self.save).click()

    def _paste(self) -> None:
        if self.box.isVisible():
            self.box.paste()
            self.box.setFocus()

    def _play(self) -> None:
        self._drafts.save()
        command = PlayRound(wording.round_number(self._match), self.box.toPlainText(), match_id=self._match.id)
        self._bridge.send(command, on_refusal=self.notice.say)
        self.box.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(report.for_the_chat(self._match, self._steps))
        self.news.setText("Copied the report.")
        self.box.setFocus()

    def _save(self) -> None:
        settings = Settings()
        folder = Path(settings.text("post_folder", str(Path.home())))
        path = ask_to_save(self, "Save the round's page", folder / page.page_name(self._match), "Web page")
        if not path:
            return
        try:
            self._write_page(path)
        except Stopped:
            self.news.setText("Stopped. No page was saved.")
        except Refusal as refusal:
            self.notice.say(str(refusal))
        else:
            settings.keep("post_folder", str(path.parent))
            self.news.setText(f"Saved {path.name} in {path.parent}")
        self.box.setFocus()

    def _write_page(self, path: Path) -> None:
        match = self._match
        facts = page.facts_of(self._bridge.store, match.id)
        earlier = self._pages.mark_of(match)
        self._pages.keep_mark(match, desk.position_mark(match))  # at once, or the computer would play on meanwhile
        try:
            text = in_background(self, "Working out what each suit can do…", partial(page.drawn, facts))
            with replacing(path) as scratch:
                scratch.write_text(text, encoding="utf-8")
        except Refusal:
            self._pages.keep_mark(match, earlier)
            raise
        self.stale.hide()

    def _start_another(self) -> None:
        self.accept()
        _start_a_match(self._window, self._bridge)

    def _on_closed(self) -> None:
        self._bridge.changed.disconnect(self._refresh)
        self._drafts.save()
