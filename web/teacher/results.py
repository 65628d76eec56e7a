"""The teacher's results: every class and date, or with an `id`, one of them."""

from app.pages import Page, Shell
from teacher.classroom.class_page import ClassPage
from teacher.classroom.classes_page import ClassesPage


def open_results(shell: Shell) -> Page:
    return ClassPage(shell) if "id" in shell.address.keys else ClassesPage(shell)


PAGE = open_results
