"""The jobs that need SymPy. They run in a worker beside the page: text in, JSON out."""

import json
from dataclasses import asdict

from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.stored import to_json
from getsmart_core.faults import BadInput


def answer(request: str) -> str:
    try:
        return json.dumps({"deck": to_json(compile_deck(json.loads(request)["text"]))})
    except BadInput as bad:
        return json.dumps({"faults": [asdict(fault) for fault in bad.faults]})
