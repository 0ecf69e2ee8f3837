"""Runs the programs that open the exports."""

import shutil
import subprocess

import openpyxl
import pytest


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def output_of(command, folder, text=""):
    done = subprocess.run(command, cwd=folder, input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def octave(script, folder):
    return output_of([program("octave"), "--no-gui", "--norc", "--eval", script], folder)


def recalculated(book, folder):
    """By LibreOffice. Saving through openpyxl has dropped the stored results."""
    book.save(folder / "filled.xlsx")
    profile = f"-env:UserInstallation={(folder.parent / 'office').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "done", "filled.xlsx"]
    output_of([program("soffice"), profile, *convert], folder)
    return openpyxl.load_workbook(folder / "done" / "filled.xlsx", data_only=True)
