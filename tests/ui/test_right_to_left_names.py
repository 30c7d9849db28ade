import pytest
from PySide6.QtGui import QTextDocument, QTextLayout
from PySide6.QtWidgets import QLabel, QMenu

from sideline.rules.direction import left_to_right
from sideline_ui.paper import typography
from sideline_ui.widgets.basics import Label, literal, offer, tip
from sideline_ui.widgets.fields import Picker

EAGLES, FALCONS = "نسور", "صقور"


def order_on_screen(layout, *words):
    """Returns the words as they are drawn, from left to right."""
    if not layout.lineCount():
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()

    def left_of(word):
        runs = layout.glyphRuns(layout.text().index(word), len(word))
        return min(point.x() for run in runs for point in run.positions())

    return sorted(words, key=left_of)


def tooltip_text(text):
    document = QTextDocument()
    document.setHtml(tip(text))
    return document.toPlainText()


def menu_text(text):
    menu = QMenu()
    return offer(menu, text, print).text()


def choice_text(text):
    picker = Picker("Team", [(1, text)])
    return picker.itemDelegate().displayText(picker.currentText(), picker.locale())


def label_text(text):
    label = Label(text)
    return QLabel.text(label)


@pytest.mark.parametrize("shown", [label_text, tooltip_text, menu_text, choice_text, literal])
def test_each_score_stays_after_its_own_name(qapp, shown):
    layout = QTextLayout(shown(f"{EAGLES} 3, {FALCONS} 1"))
    assert order_on_screen(layout, EAGLES, "3", FALCONS, "1") == [EAGLES, "3", FALCONS, "1"]


def test_paper_keeps_the_same_order(qapp):
    layout = typography.shape(f"{EAGLES} 3 : 1 {FALCONS}", 10, False).layout
    assert order_on_screen(layout, EAGLES, "3", "1", FALCONS) == [EAGLES, "3", "1", FALCONS]


def test_the_marks_are_never_taken_for_missing_letters(qapp):
    assert typography.warn_of_missing(EAGLES) == ""


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("محمد علي singles.", ["علي", "محمد", "singles"]),
        ("7 דוד בן-גוריון walks", ["7", "גוריון", "בן", "דוד", "walks"]),
        ("ד. כהן 4", ["כהן", "ד", "4"]),
        ("מרקוביץ' 4", ["'", "מרקוביץ", "4"]),
        ("محمد's hit", ["محمد", "'", "hit"]),
        ("محمد عل…", ["…", "عل", "محمد"]),
        ("Hurt: نسور, صقور", ["Hurt", "نسور", "صقور"]),
        ("שלום לך. מה נשמע?", ["?", "נשמע", "שלום"]),
        ("\u202eAnn 3, Bo 1", ["Ann", "3", "Bo", "1"]),
    ],
)
def test_a_name_reads_its_own_way_inside_the_line(qapp, line, words):
    assert order_on_screen(QTextLayout(left_to_right(line)), *words) == words


def test_what_is_copied_from_a_label_is_as_it_was_typed(qapp):
    assert Label(f"{EAGLES} 3").text() == f"{EAGLES} 3"
    assert left_to_right("Inés 3 – Иван 1") == "Inés 3 – Иван 1"
