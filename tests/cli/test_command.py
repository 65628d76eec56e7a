"""The `getsmart` command."""

import errno
import json
import socket
import sys

import pytest

from getsmart_cli import site
from getsmart_cli.main import main
from tests.games.random_play import GOLDEN

PAIRS = "x + x\n2x\nx·x\nx²\n0,5y\ny/2\nxy\n3\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def built(monkeypatch, tmp_path):
    folder = tmp_path / "built"
    (folder / "python").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="generator" content="getSmart" />')
    (folder / "python/app.bin").write_bytes(b"app")
    monkeypatch.setattr(site, "built_site", lambda: folder)
    return folder


def test_deck_json_lists_the_cards_in_file_order(run):
    status, out, _ = run("deck", "grey", "--json")
    cards = json.loads(out)["cards"]
    assert (status, len(cards), len({card["group"] for card in cards})) == (0, 52, 13)
    assert list(cards[0]) == ["suit", "rank", "expression", "show", "level", "group"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_deck_prints_the_answer_key_of_a_file(run, tmp_path, encoding):
    (tmp_path / "mine.txt").write_text(PAIRS, encoding)
    status, out, _ = run("deck", "mine.txt")
    assert (status, out.splitlines()[0]) == (0, "8 cards in 5 groups")
    assert "xy  (no partner)" in out


def test_each_faulty_row_gets_one_message_in_the_users_language(run, tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_text(PAIRS + "1/2x\nx +\n", "utf-8")
    status, out, english = run("deck", "mine.txt")
    assert (status, out, [line[:6] for line in english.splitlines()]) == (2, "", ["Row 9:", "Row 10"])
    monkeypatch.setenv("LC_ALL", "nb_NO.UTF-8")
    assert run("deck", "mine.txt")[2].startswith("Rad 9")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deck", "green"], "There is no deck “green”"),
        (["deck", "missing.csv"], "Cannot read missing.csv"),
        (["deck", "."], "Cannot read ."),
        (["deck", "huge"], "larger than 2 MB"),
        (["replay", "huge"], "larger than 2 MB"),
        (["replay", "note"], "not a saved getSmart game"),
        (["serve", "--port", "70000"], "Cannot listen"),
        (["export", "note"], "Cannot write to note"),
        (["export", "built/copy"], "where the site is copied from"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(run, tmp_path, built, arguments, message):
    (tmp_path / "huge").write_bytes(b"x\n" * 1_100_000)
    (tmp_path / "note").write_text("hello")
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_replay_prints_the_transcript(run):
    assert run("replay", GOLDEN / "war.json") == (0, (GOLDEN / "war.txt").read_text("utf-8"), "")


def test_replay_stops_at_an_illegal_move_and_names_it(run, tmp_path):
    record = json.loads((GOLDEN / "war.json").read_bytes()) | {"moves": ["5 0 fly"]}
    (tmp_path / "match.json").write_text(json.dumps(record), "utf-8-sig")
    status, out, err = run("replay", "match.json")
    assert (status, "The game is not finished." in out, "Move 1, “5 0 fly”" in err) == (2, True, True)


def test_export_copies_the_site_and_can_be_repeated(run, tmp_path, built):
    assert [run("export", "www/games")[0] for _ in range(2)] == [0, 0]
    assert (tmp_path / "www/games/python/app.bin").read_bytes() == b"app"


def test_export_leaves_another_site_alone(run, tmp_path, built):
    (tmp_path / "index.html").write_text("the school's own page")
    assert run("export", ".")[0] == 2
    assert (tmp_path / "index.html").read_text() == "the school's own page"


def test_a_busy_port_is_refused_if_named_and_passed_over_if_not(run, built, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run("serve", "--port", port)[0] == 2
        monkeypatch.setattr(site, "PORT", port)
        with site.open_server(built, site.HOST, None) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_port > port


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_an_address_is_reused_only_where_that_cannot_take_a_busy_port(built, monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with site.open_server(built, site.HOST, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_a_port_that_windows_has_set_aside_is_passed_over(built, monkeypatch):
    bind = site.SiteServer.server_bind

    def deny_the_usual_port(server):
        if server.server_address[1] == site.PORT:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        bind(server)

    monkeypatch.setattr(site.SiteServer, "server_bind", deny_the_usual_port)
    with site.open_server(built, site.HOST, None) as server:
        assert server.server_port > site.PORT


def test_simulate_json_counts_each_players_wins_and_follows_the_seed(run):
    arguments = "simulate", "war", "--games", 6, "--players", 4, "--set", "time=2", "--json"
    status, out, _ = run(*arguments)
    tally = json.loads(out)
    assert (status, tally["games"], tally["finished"]) == (0, 6, 6)
    assert sum(tally["wins"]) == 2 * (6 - tally["draws"])
    assert run(*arguments)[1] == out != run(*arguments, "--seed", 50)[1]


def test_simulate_names_each_players_skill(run):
    status, out, _ = run("simulate", "Five-Card-War", "--games", 2, "--skill", "hard, EASY")
    assert (status, "Robot 1 (Hard) won" in out, "Robot 2 (Easy) won" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("poker", "poker"),
        ("war --players 5", "2 to 4"),
        ("war --players 0", "2 to 4"),
        ("war --games 0", "--games"),
        ("war --skill clever", "clever"),
        ("war --skill hard,easy --players 3", "--skill"),
        ("war --set colour=red", "colour"),
        ("war --deck purple", "expressions"),
    ],
)
def test_simulate_names_what_is_wrong(run, arguments, named):
    status, out, error = run("simulate", *arguments.split())
    assert (status, out, named in error) == (2, "", True)


def test_work_prints_the_lines_with_what_is_done_and_the_check(run):
    assert run("work", "-0.5x<3") == (
        0,
        "−0.5x < 3      | : (−0.5)   Divide by −0.5, and turn the sign round\n"
        "x > 3/(−0.5)                Work it out\n"
        "x > −6\n"
        "\n"
        "−0.5 · (−5) = 2.5   Check with x = −5: the left side\n"
        "2.5 < 3             That is true\n",
        "",
    )


@pytest.mark.parametrize(
    ("front", "maths"),
    [
        *(
            (front, "3x+1=7")
            for front in ("a)", "(b)", "Løs", "2.14 a) Løs likningen:", "Oppgave 3: Løys", "1.")
        ),
        ("Solve the inequality", "3x<6"),
        ("c) Forenkle", "2x+3x"),
        ("Regn ut:", "2·3+1"),
    ],
)
def test_work_takes_an_exercise_as_a_textbook_has_it(run, front, maths):
    plain = run("work", maths)
    assert (run("work", front, maths), plain[0]) == (plain, 0)


def test_work_names_what_it_cannot_read(run):
    status, out, error = run("work", "x", "+", "y", "=", "2")
    assert (status, out) == (2, "")
    assert "one letter" in error
