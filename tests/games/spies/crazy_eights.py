"""What the random playthrough must know of crazy eights."""


def pack(table):
    return table.cards


def cards(state):
    return [*state.stock, *state.pile, *(card for hand in state.hands for card in hand)]


def hidden(state, seats):
    """The stock and the others' hands, but for what lay face up on the table in anyone's last turn."""
    turns = (*state.past, state.turn)
    plays = [
        play
        for turn in turns
        for play in (turn.laid, turn.refused, turn.earning and turn.earning.play)
        if play
    ]
    shown = {turn.target.code for turn in turns} | {card.code for play in plays for card in play.cards}
    closed = state.table.settings["open"] == "off"
    held = [card for seat, hand in enumerate(state.hands) if closed and seat not in seats for card in hand]
    return [card for card in (*state.stock, *held) if card.code not in shown]


def attempt(state, seat):
    return state.turn.earning.attempt


def right_answer(state, seat):
    asked = attempt(state, seat).asked
    return asked.typed(asked.truth, lambda value: value)
