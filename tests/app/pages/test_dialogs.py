from tests.app.pretend import opened


def test_the_rules_close_to_where_they_were_opened():
    app = opened("#play?game=war&seed=7")
    app.act("cover rules table")
    assert 'data-do="cover"' in app.draw()
    app.act("cover rules")
    assert 'data-do="cover pause"' in app.draw()
    assert 'data-do="cover"' not in app.draw()


def test_no_line_ends_inside_an_examples_expression():
    app = opened("#play?game=crazy-eights&seed=7")
    app.act("cover rules")
    assert "♦ 5x − 3x,".replace(" ", "\N{NO-BREAK SPACE}") in app.draw()


def test_stopping_shows_no_lone_score_since_the_result_may_differ():
    for deal, shown in (("memory&players=1", False), ("sort", False), ("memory&players=2", True)):
        app = opened(f"#play?game={deal}&seed=7")
        app.act("cover stop")
        assert 'id="stop"' in app.draw()
        assert ('class="scores"' in app.draw()) == shown
