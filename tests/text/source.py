"""The source as syntax trees, indexed by name: who calls a function, and with what."""

import ast
from collections import defaultdict
from functools import cache
from importlib import import_module

from builder import ROOT

SOURCE = ROOT / "src"


@cache
def index():
    """Nodes by (role, name). Each node also learns its `parent` and its `home` module."""
    found = defaultdict(list)
    for path in sorted(SOURCE.rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        module = ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
        tree.parent, nodes = None, [tree]
        for node in nodes:
            node.home = module
            for child in ast.iter_child_nodes(node):
                child.parent = node
                nodes.append(child)
            match node:
                case ast.Call(called):
                    found["call", last_name(called)].append(node)
                case ast.FunctionDef(name):
                    found["function", node.parent.name if name == "__init__" else name].append(node)
                case ast.ImportFrom(origin, names):
                    for each in names:
                        found["origin", module, each.name].append(origin)
                case ast.ClassDef(name):
                    found["class", name].append(node)
                case ast.Assign([ast.Attribute(_, name)], value):
                    found["assigned", name].append(value)
    return found


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def outwards(node):
    while node := node.parent:
        yield node


def constants(node):
    """The names at the top of the node's module, unless only a browser can import it."""
    return {} if ".browser" in node.home else vars(import_module(node.home))


def may_call(call, function):
    """A method is known by its name alone."""
    of_class = isinstance(function.parent, ast.ClassDef)
    if of_class and function.name != "__init__":
        return isinstance(call.func, ast.Attribute)
    if isinstance(call.func, ast.Attribute):
        return function.home.endswith(f".{last_name(call.func.value)}")
    origins = index()["origin", call.home, call.func.id]
    return call.home == function.home or any(map(function.home.startswith, origins))


def called_by(call):
    return [function for function in index()["function", last_name(call.func)] if may_call(call, function)]


def passed_to(function, parameter):
    """What the calls give for a parameter, and its default. None if it has no such parameter."""
    spec = function.args
    ordered = [each.arg for each in spec.posonlyargs + spec.args if each.arg not in ("self", "cls")]
    name = function.parent.name if function.name == "__init__" else function.name
    calls = [call for call in index()["call", name] if may_call(call, function)]
    if spec.vararg and parameter == spec.vararg.arg:
        return [tuple(call.args[len(ordered) :]) for call in calls]
    defaults = dict(zip(reversed(ordered), reversed(spec.defaults), strict=False))
    defaults |= {each.arg: default for each, default in zip(spec.kwonlyargs, spec.kw_defaults, strict=True)}
    if parameter not in (*ordered, *defaults):
        return None
    made = [_arguments(ordered, call) for call in calls]
    return [each[parameter] for each in (defaults, *made) if each.get(parameter)]


def given_to(record, *fields):
    """What a dataclass or a named tuple is made with, defaults too: in these fields, or else in all."""
    [body] = (each.body for each in index()["class", record])
    declared = {each.target.id: each.value for each in body if isinstance(each, ast.AnnAssign)}
    made = [_arguments(declared, call) for call in index()["call", record]]
    return [each[field] for each in (declared, *made) for field in fields or declared if each.get(field)]


def assigned_to(owner, attribute):
    """Within one class."""
    values = index()["assigned", attribute]
    return [each for each in values if any(getattr(scope, "name", "") == owner for scope in outwards(each))]


def arguments(function, start, stop=None):
    """Some of the arguments of every call of this name."""
    return [each for call in index()["call", function] for each in call.args[start:stop]]


def _arguments(parameters, call):
    return dict(zip(parameters, call.args, strict=False)) | {each.arg: each.value for each in call.keywords}
