"""Jinja's sandbox, with a budget.

Every value is weighed as it is worked out, and every run of statements is paid for, which bounds whatever reads its
operands once. What can do more than that is in `costs`, and is paid for before it runs.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial, wraps
from types import BuiltinMethodType, MethodType
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment, SandboxedFormatter
from markupsafe import escape

from pnp.rulebook import costs
from pnp.rulebook.budget import STEP, TOO_LARGE, Batch, Budget, Excess, weight
from pnp_engine.core.messages import Message

_TOKEN = 12 * STEP
_LOOK_UP = 8 * STEP


class Sandbox(SandboxedEnvironment):
    """For one rendering."""

    intercepted_binops = frozenset(costs.OPERATORS)

    def __init__(self, budget: Budget, **options: Any) -> None:
        # The optimiser would work out constants before they are paid for.
        super().__init__(**options, optimized=False)
        self._budget = budget
        self.filters = {name: self._paid(one, costs.FILTERS.get(name)) for name, one in self.filters.items()}
        self.tests = {name: self._paid(one, costs.TESTS.get(name)) for name, one in self.tests.items()}
        self.globals |= self.functions({"lipsum": self.globals["lipsum"]})
        if self.finalize:
            self.finalize = self._paid(self.finalize, costs.escaping)

        # Jinja never takes a filter that asks for the context to be constant.
        @pass_context
        def weighed(_context: Context, value: object) -> object:
            budget.weigh(value)
            return value

        @pass_context
        def literal(context: Context, value: object) -> object:
            return escape(value) if context.eval_ctx.autoescape else value

        self.filters |= {
            "(weighed)": weighed,
            "(literal)": literal,
            "(spend)": pass_context(lambda _context, work: budget.spend(work)),
        }

    def functions(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """These values, with the functions among them on the budget."""
        return {
            name: self._paid(one, costs.FUNCTIONS.get(name)) if callable(one) else one for name, one in values.items()
        }

    def _paid(self, function: Any, cost: costs.Cost | None, *owner: object) -> Callable[..., Any]:
        passed = int(hasattr(function, "jinja_pass_arg"))

        def paid(*args: Any, **named: Any) -> Any:
            # Weighed again, since working out one argument may have made another grow.
            operands = (*owner, *args[passed:])
            self._budget.weigh(given := (*operands, *named.values()))
            if cost:
                if any(isinstance(one, LoopContext) for one in given):
                    raise Excess(Message("the rest of a loop may be too large to be used as a list"))
                self._budget.spend(cost(*operands, **named))
            result = function(*args, **named)
            if isinstance(result, Iterator) and not isinstance(result, Batch | LoopContext):
                return self._budget.batch(result)
            self._budget.weigh(result)
            return result

        return paid if owner else wraps(function)(paid)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        cost = costs.OPERATORS[operator]
        if operator != "%" and self._budget.weigh((left, right)) + cost(left, right) > self._budget.largest:
            raise Excess(TOO_LARGE)
        return self._paid(self.binop_table[operator], cost)(left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self._reached(super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._reached(super().getitem(obj, argument))

    def _reached(self, value: Any) -> Any:
        """A method is put on the budget where it is reached, since more than a template's own calls can call it."""
        self._budget.spend(STEP + (len(value) if isinstance(value, str) else 0))
        if not isinstance(value, BuiltinMethodType | MethodType):
            return value
        # A list that is built item by item is not read each time.
        owner = None if value.__name__ == "append" else value.__self__
        return self._paid(value, costs.METHODS.get(value.__name__), owner)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (method := super().wrap_str_format(value)) is None:
            return None

        def cost(pattern: str, /, *args: Any, **named: Any) -> int:
            fields = args[0] if value.__name__ == "format_map" and args else named
            _TrialFormatter(self, self._budget).vformat(pattern, args, fields)
            return 0

        return self._paid(method, cost, value.__self__)

    def _load_template(self, name: str, globals: Any) -> Any:
        self._budget.spend(_LOOK_UP)
        return super()._load_template(name, globals)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        self._budget.spend(len(source))
        for _ in self.lex(source, name, filename):
            self._budget.spend(_TOKEN)
        tree = super()._parse(source, name, filename)
        # The code for a statement can list every variable.
        variables = {node.name for node in tree.find_all(nodes.Name)}
        variables |= {str(at) for node in tree.find_all(nodes.FromImport) for at in node.names}
        self._budget.spend(STEP * len(variables) * len(list(tree.find_all(nodes.Stmt))))
        self._meter(tree, 1)
        return tree.set_environment(self)  # type: ignore[return-value]

    def _meter(self, node: nodes.Node, depth: int) -> None:
        """Rewrites a node so that running it is paid for."""
        # The compiler reads a node again for each one around it.
        self._budget.spend(STEP * depth // 2)
        for field, value in node.iter_fields():
            metered = partial(self._metered, parent=node, field=field, depth=depth)
            if not isinstance(value, list):
                setattr(node, field, metered(value))
                continue
            children = [metered(child) for child in value]
            if field in ("body", "else_"):
                texts = (text for one in value if isinstance(one, nodes.Output) for text in one.nodes)
                work = STEP * (len(value) + 1) + sum(len(t.data) for t in texts if isinstance(t, nodes.TemplateData))
                payment = nodes.ExprStmt(_filtered(nodes.Const(work), "(spend)"))
                children.insert(0, payment.set_lineno(node.lineno, override=True))
            setattr(node, field, children)

    def _metered(self, node: object, parent: nodes.Node, field: str, depth: int) -> object:
        if not isinstance(node, nodes.Node):
            return node
        literal = isinstance(parent, nodes.Output) and self._is_literal(node)
        self._meter(node, depth + 1)
        if not isinstance(node, nodes.Expr) or not _is_value(node, parent, field):
            return node
        node = _filtered(node, "(weighed)")
        if isinstance(parent, nodes.Concat):
            # Before the next operand can make it grow.
            return _filtered(node, "string")
        return _filtered(node, "(literal)") if literal else node

    def _is_literal(self, node: nodes.Node) -> bool:
        """Whether plain Jinja takes it as a constant, whose Markdown is then not escaped."""
        if isinstance(node, nodes.Filter) and node.name.startswith(("map", "random", "reject", "select")):
            return False
        varies = isinstance(node, nodes.Name | nodes.Call | nodes.Mul | nodes.Pow)
        return not varies and all(map(self._is_literal, node.iter_child_nodes()))


def _is_value(node: nodes.Expr, parent: nodes.Node, field: str) -> bool:
    """False for what is assigned to, what is only looked into, and what the compiler must find as it is."""
    return not (
        getattr(node, "ctx", "load") != "load"
        or (field == "node" and isinstance(parent, nodes.Getattr | nodes.Getitem) and isinstance(node, nodes.Name))
        or (field == "call" and isinstance(parent, nodes.CallBlock))
        or isinstance(node, nodes.TemplateData | nodes.Slice | nodes.NSRef)
    )


def _filtered(node: nodes.Expr, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _TrialFormatter(SandboxedFormatter):
    """Pays for each field of `str.format` before it is filled in."""

    def __init__(self, environment: Sandbox, budget: Budget) -> None:
        super().__init__(environment)
        self._budget = budget

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        self._budget.spend(STEP + weight(value))
        return super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> Any:
        self._budget.spend(costs.widths(format_spec))
        return super().format_field(value, format_spec)
