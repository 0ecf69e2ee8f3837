"""The controls that override how a file is read, and the dialog that tries a file again."""

from gui.dialogs.unreadable import UnreadableDialog

CODED = "x,y\n1,3\n2,5\n4,9\n5,11\n7,15\n3,-999\n"


def refused(user, text):
    user.open_text(text)
    dialog = user.dialog(UnreadableDialog)
    assert not dialog.reading.isVisible()
    user.click(dialog.another_way)
    needed, size = dialog.reading.minimumSizeHint(), dialog.reading.size()
    assert needed.boundedTo(size) == needed
    return dialog


def test_a_refused_file_opens_with_another_separator(user):
    dialog = refused(user, "x;y\n1;3\n2;5;\n4;9;7;8\n5;11\n")
    assert "Line 4 has 4 cells" in dialog.message.text()
    user.choose(dialog.reading.controls["separator"], ",")
    assert user.dialog(UnreadableDialog) is None
    assert list(user.session.data.table.by_name) == ["x;y"]


def test_a_second_refusal_keeps_the_first_override(user):
    dialog = refused(user, "x,y\n1,3\n2,5\n4,9\n5,11,0\n")
    user.choose(dialog.reading.controls["decimal"], ".")
    again = user.dialog(UnreadableDialog)
    user.click(again.another_way)
    user.type(again.reading.controls["cell_range"], "A1:B4")
    assert "y = 1 + 2 × x" in user.banner
    assert user.session.data.options.decimal == "."


def test_a_bad_override_is_explained_and_the_dialog_stays(user):
    dialog = refused(user, "x,y\n")
    user.type(dialog.reading.controls["cell_range"], "top")
    assert "no cell range" in user.answer("OK")
    assert dialog.isVisible()
    user.click(dialog.ok)


def test_a_file_that_reads_two_ways_is_asked_about(user):
    user.open_text("x;y\n1.000;3\n2.000;5\n4.000;9\n")
    assert "two ways" in user.answer("Decimal comma")
    assert list(user.session.data.table.column("x").values) == [1000, 2000, 4000]


def test_missing_codes_are_shown_and_can_be_changed(user):
    user.open_text(CODED)
    field = user.table().reading.controls["missing_codes"]
    assert field.placeholderText() == "auto: -999"
    for typed, missing in ("none", 0), ("-999, 15", 2), ("", 1):
        user.type(field, typed)
        assert user.session.data.table.column("y").missing == missing
        assert field.text() == typed.replace(",", "")
