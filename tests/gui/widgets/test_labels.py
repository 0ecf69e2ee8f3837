from PySide6.QtGui import QFontMetrics

from gui.widgets.labels import Elided, shortened


def test_a_shortened_line_holds_only_whole_numbers(qapp):
    line, metrics = "y = −1,772.5 + 2.84e−12 × x + 483,723", QFontMetrics(qapp.font())
    widths = range(metrics.horizontalAdvance(line) + 9)
    shown = [shortened(line, metrics, width) for width in widths]
    assert shown[-1] == line and "y = −1,772.5 + …" in shown
    words = {word for each in shown for word in each.rstrip("…").split()}
    assert words - {"−"} == set(line.split())


def test_chinese_does_not_push_a_letter_off_its_line(qtbot):
    letters = []
    for text in ("J  falls", "J  下降"):
        label = Elided(text)
        qtbot.addWidget(label)
        label.resize(100, label.sizeHint().height())
        letters.append(label.grab().toImage().copy(0, 0, 6, label.height()))
    assert letters[0] == letters[1]
