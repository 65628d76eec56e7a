"""Which strings an expression in the source can come to, found without running it.

It follows choices, f-strings, local names, loops, a module's constants, what a function returns and what
is passed to it. Whatever else it meets, such as an attribute of some object, is Untraced.
"""

import ast
from collections.abc import Mapping
from functools import cache
from itertools import product
from types import FunctionType

from tests.text.source import called_by, constants, outwards, passed_to


class Untraced(Exception):
    def __init__(self, node):
        place = f"{node.home}, line {node.lineno}"
        super().__init__(f"`{ast.unparse(node)}` ({place}): add it, or what it is for, to `known` in keys.py")


class Tracer:
    """`known` answers where the trace is lost.

    For an f-string, written with `{}` for each hole, it has what fills the holes. For any other expression,
    written as in the source or from a dot onwards, it has the values.
    An answer that must itself be traced is a function.
    """

    def __init__(self):
        self.known, self._under_way = {}, set()

    def strings(self, *nodes):
        return {str(value) for node in nodes for value in self._values(node) if value not in (None, False)}

    def _values(self, node):
        """Plain values. A tuple or a dict that is written out may still hold nodes."""
        if not isinstance(node, ast.AST):
            return [node]
        if node in self._under_way:
            return []
        self._under_way.add(node)
        try:
            # Traced apart, two holes would also give the pairs that never occur together.
            if (
                isinstance(node, ast.JoinedStr)
                and _shape(node).count("{}") > 1
                and _shape(node) in self.known
            ):
                return self._told(node, _shape(node))
            return [value for source in self._sources(node) for value in self._values(source)]
        except Untraced as untraced:
            shape = _shape(node)
            endings = [
                shape[at:] for at, sign in enumerate(shape) if sign == "." and isinstance(node, ast.Attribute)
            ]
            if told := next(filter(self.known.__contains__, (shape, *endings)), None):
                return self._told(node, told)
            untraced.add_note(f"for {shape}")
            raise
        finally:
            self._under_way.remove(node)

    def _told(self, node, shape):
        if isinstance(self.known[shape], FunctionType):
            self.known[shape] = self.known[shape]()
        if not isinstance(node, ast.JoinedStr):
            return [*self.known[shape]]
        return [shape.format(*each if type(each) is tuple else [each]) for each in self.known[shape]]

    def _sources(self, node):
        match node:
            case ast.Constant(value) | ast.NamedExpr(_, value):
                return [value]
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                return [tuple(parts)]
            case ast.GeneratorExp(part) | ast.ListComp(part):
                return [(part,)]
            case ast.Dict(keys, values) if all(keys):
                return [dict(zip(keys, values, strict=True))]
            case ast.IfExp(_, body, orelse):
                return [body, orelse]
            case ast.BoolOp(op, values):
                return values[-1:] if isinstance(op, ast.And) else values
            case ast.JoinedStr(parts):
                holes = [self.strings(part.value) for part in parts if isinstance(part, ast.FormattedValue)]
                return [_shape(node).format(*each) for each in product(*holes)]
        return self._looked_up(node)

    def _looked_up(self, node):
        match node:
            case ast.Name():
                return self._named(node)
            case ast.Attribute(ast.Name(owner), member) if isinstance(constants(node).get(owner), type):
                return [getattr(constants(node)[owner], member)]
            case ast.Subscript(whole, ast.Constant(int(place))):
                return [row[place] for row in self.rows(whole)]
            case ast.Subscript(whole):
                return self._held(whole, "values")
            case ast.Call(ast.Attribute(ast.Name(name) as whole, "get"), [_, *default]) if name.isupper():
                return self._held(whole, "values") + default
            case ast.Call(ast.Name("tuple" | "sorted"), [whole]):
                return [whole]
            case ast.Call() if functions := called_by(node):
                inside = (each for function in functions for each in ast.walk(function))
                if returned := [each.value for each in inside if isinstance(each, ast.Return)]:
                    return returned
        raise Untraced(node)

    def _named(self, node):
        for scope in outwards(node):
            loops = getattr(scope, "generators", ())
            bindings = _bindings(scope) if isinstance(scope, ast.FunctionDef) else loops
            found = [self._bound(binding, node) for binding in bindings]
            if isinstance(scope, ast.FunctionDef):
                found.append(passed_to(scope, node.id) or None)
            if found := [sources for sources in found if sources is not None]:
                return [source for sources in found for source in sources]
        if node.id.islower() or node.id not in constants(node):
            raise Untraced(node)
        return [constants(node)[node.id]]

    def _bound(self, binding, node):
        target = binding.targets[0] if isinstance(binding, ast.Assign) else binding.target
        names = [getattr(each, "id", None) for each in getattr(target, "elts", [target])]
        if node.id not in names:
            return None
        given = self._held(binding.iter) if hasattr(binding, "iter") else [binding.value]
        if not isinstance(target, ast.Tuple):
            return given
        return [row[names.index(node.id)] for each in given for row in self.rows(each)]

    def rows(self, node):
        rows = [*filter(None, self._values(node))]
        if not all(isinstance(row, tuple) for row in rows):
            raise Untraced(node)
        return rows

    def _held(self, node, view="keys"):
        """What a loop over it meets."""
        match node:
            case ast.Call(ast.Attribute(whole, "items" | "values" as view), []):
                return self._held(whole, view)
        held = []
        for whole in filter(None, self._values(node)):
            if isinstance(whole, str):
                raise Untraced(node)
            for each in getattr(whole, view)() if isinstance(whole, Mapping) else whole:
                held += self._held(each.value) if isinstance(each, ast.Starred) else [each]
        return held


def _shape(node):
    if not isinstance(node, ast.JoinedStr):
        return ast.unparse(node)
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)


@cache
def _bindings(function):
    kinds = (ast.Assign, ast.AnnAssign, ast.NamedExpr, ast.For)
    return [node for node in ast.walk(function) if isinstance(node, kinds)]
