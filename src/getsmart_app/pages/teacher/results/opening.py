"""Which of the results' pages an address opens. Each is imported only when it is asked for."""

from pkgutil import resolve_name

from getsmart_app.pages.page import Page, Shell
from getsmart_app.storage.results import SavedResults

TABS = {
    "progress": "class_progress:ClassProgress",
    "lessons": "class_lessons:ClassLessons",
    "pupils": "class_list:ClassList",
    "manage": "class_care:ClassCare",
}


def _open(name: str, shell: Shell, *arguments: str) -> Page:
    page: Page = resolve_name(f"{__package__}.{name}")(shell, *arguments)
    return page


def open_class(shell: Shell) -> Page:
    keys = shell.address.keys
    return _open(TABS.get(keys.get("view", ""), TABS["progress"]), shell, keys.get("id", ""))


def open_results(shell: Shell) -> Page:
    """The classes, or with an `id`, a class's results on one day."""
    keys = shell.address.keys
    if "id" not in keys:
        return _open("classes_page:ClassesPage", shell)
    results = SavedResults(shell.store)
    class_id = (results.labels.get(keys["id"]) or results.load(keys["id"])).class_id
    return _open(
        "take_in:TakeIn" if keys.get("view") == "take-in" else "lesson_page:LessonResults", shell, class_id
    )


def open_take_in(shell: Shell) -> Page:
    class_id = shell.address.keys.get("class")
    return _open("take_in:TakeIn", shell, class_id) if class_id else _open("classes_page:ClassesPage", shell)
