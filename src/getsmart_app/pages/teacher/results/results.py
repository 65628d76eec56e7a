"""The teacher's results: every class and date, or with an `id`, one of them."""

from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.teacher.results.class_page import ClassPage
from getsmart_app.pages.teacher.results.classes_page import ClassesPage


def open_results(shell: Shell) -> Page:
    return ClassPage(shell) if "id" in shell.address.keys else ClassesPage(shell)
