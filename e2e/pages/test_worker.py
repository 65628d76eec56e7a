"""SymPy in the worker beside the page."""

import json

import pytest

from getsmart_app.worker.work import answer
from getsmart_core.decks.builtin import built_in_text

HEAR = """() => {
    window.heard = [];
    window.threads = [];
    document.addEventListener("getsmart:act", ({ detail }) => /^work/.test(detail) && heard.push(detail));
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); threads.push("running"); }
        terminate() { super.terminate(); threads[threads.length - 1] = "ended"; }
    };
}"""


def job(text):
    return json.dumps({"job": "compile", "text": text})


def small_job(factor):
    return job("\n".join(f"{factor}x + {n}x\n{factor + n}x" for n in range(1, 5)))


def heard_until_the_end(page):
    page.wait_for_function("heard.some(action => /^work (done|failed)/.test(action))")
    return page.evaluate("heard.splice(0)")


def start_work(page, *requests):
    page.evaluate("requests => requests.forEach(request => startWork(request))", list(requests))


@pytest.fixture
def page(tablet):
    tablet.open().page.evaluate(HEAR)
    return tablet.page


def test_one_warm_worker_answers_the_newest_job_as_cpython_does(tablet, page):
    grey = job(built_in_text("grey"))
    start_work(page, small_job(2), grey)
    stages = [f"work stage {stage}" for stage in ("fetching", "starting", "working")]
    assert heard_until_the_end(page) == [*stages, f"work done {answer(grey)}"]

    tablet.stop_the_clock()
    start_work(page, small_job(3), small_job(4), small_job(5))
    assert set(heard_until_the_end(page)) == {"work stage working", f"work done {answer(small_job(5))}"}

    start_work(page, "no JSON")
    assert heard_until_the_end(page)[-1].startswith("work failed json.decoder.JSONDecodeError")
    assert page.evaluate("threads") == ["running"]
    tablet.think(5 * 60_000)
    assert page.evaluate("threads") == ["ended"]


@pytest.mark.long
def test_a_job_that_drags_on_is_ended_by_the_next_or_by_cancelling(tablet, page):
    # A worker that has started, but never answers.
    page.evaluate("""() => {
        window.Worker = class extends Worker {
            postMessage(message) { if (message.parts) queueMicrotask(() => this.onmessage({ data: {} })); }
        };
    }""")
    working = "heard.at(-1) == 'work stage working' && threads.at(-1) == 'running' && threads.length"
    start_work(page, small_job(2))
    page.wait_for_function(f"({working}) == 1")
    start_work(page, small_job(3))
    tablet.think(4000)
    page.wait_for_function(f"({working}) == 2")
    page.evaluate("cancelWork()")
    assert page.evaluate("threads") == ["ended", "ended"]
    assert [action for action in page.evaluate("heard") if not action.startswith("work stage")] == []
