"""No template of a user's runs or grows without bound, and good ones give what plain Jinja gives."""

import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from jinja2.sandbox import SandboxedEnvironment
from pypdf import PdfReader

from pnp._resources import TEMPLATES
from pnp.paper.press import Press
from pnp.rulebook import allowance, budget, template
from pnp.rulebook.folder import TemplateFolder
from pnp.rulebook.sandbox import Sandbox
from pnp_engine.core.errors import BadInput

BIG = "999999999"
TEXT = "{% set t = 'a' * 90000 %}"
DOUBLING = "{%% set n = namespace(v=%s) %%}{%% for _ in range(99) %%}{%% set n.v = %s %%}{%% endfor %%}{{ n.v }}"
LOOPS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
FORKING = "{% set d = d|default(0) + 1 %}{% if d < 50 %}" + "{% include 'a.md.j2' %}" * 2
EXPRESSIONS = [
    f"'a'|center({BIG})",
    f"'a'|center(width={BIG})",
    f"'a\nb'|indent({BIG})",
    "('\n' * 90000)|indent(t, blank=true)",
    f"'%{BIG}s' % 'a'",
    f"'%.{BIG}f' % 1.0",
    f"'%*s' % ({BIG}, 'a')",
    f"'%(a(b)){BIG}s' % {{'a(b)': 1}}",
    "('%(a)s' * 9000) % {'a': t}",
    f"'%{BIG}s'.encode() % 'a'.encode()",
    f"'%{BIG}s'|format(1)",
    f"'%{BIG}d' is odd",
    f"['%{BIG}d']|select('divisibleby', 2)|list",
    f"'{{:{BIG}}}'.format(1)",
    "'{:{}{}}'.format(1, 99999, 9999)",
    f"'{{a:{{b}}}}'.format_map({{'a': 1, 'b': {BIG}}})",
    f"('{{:{BIG}}}'|safe|attr('format'))(1)",
    "('{0}' * 9000).format(t)",
    "t|join(t)",
    "t.join(t)",
    "range(9999)|map('string')|join(t)",
    "range(9999)|map(attribute='x', default=t)|list",
    "range(9999)|groupby('x', default=t)",
    "[t]|sort(attribute=',' * 90000)|length ~ ([[t]]|sort(attribute='0,' * 40000 ~ '0'))",
    f"[1]|batch({BIG}, 0)|list",
    f"[1]|slice({BIG})|list",
    "t|replace('a', t)",
    "t|replace(new=t, old='')",
    "t.replace('a', t)",
    "('<' * 9000)|replace('lt', t|safe)",
    "t.translate({97: t})",
    f"'\t'.expandtabs({BIG})",
    f"'a'['zfill']({BIG})",
    f"(1).to_bytes({BIG}, 'big')",
    f"[{BIG}].sort(key='a'.ljust)",
    f"['a']|map('center', {BIG})|list",
    f"lipsum({BIG})",
    f"lipsum(1, max={BIG})",
    "t|wordwrap(1, wrapstring=t)",
    "'a b'|wordwrap('nan'|float)",
    "(')' * 90000 ~ 'a)')|urlize",
    f"[[1]]|tojson({BIG})",
    "{t: range(9999)|list}|pprint",
    f"1|round(-{BIG})",
    f"1.5|round({BIG}, 'ceil')",
    f"9 ** {BIG}",
    "t * 90000",
    "[t] * 9000",
    "(t ~ 'é').encode('punycode')",
    "listed(t)",
    "_('{a}' * 9000, a=t)",
    "ngettext('{count}' * 9000, '{count}' * 9000, 10 ** 17) * 9000",
    "dict.fromkeys(range(9999), t)",
]
STATEMENTS = [
    LOOPS,
    "{% for a in range(99999) %}{% for b in range(99999) if false %}{% endfor %}{% endfor %}",
    "{% set l = [1] %}{% for a in l %}{% do l.append(1) %}{% endfor %}",
    "{% set l = [1] %}{% for a in range(99) %}{% do l.extend(l) %}{% endfor %}",
    "{% set l = [] %}{% do l.append(l) %}{{ l }}",
    TEXT + "{% set b = [] %}{% set a = [b] * 9000 %}{{ a ~ b.append(t) ~ a }}",
    TEXT + "{% set b = [] %}{{ ([b] * 9000)|join(b.append(t) or '') }}",
    TEXT + "{% set b = [] %}{% for a in [b] * 9000 if true %}{% do b.append(t) %}{{ loop|join }}{% endfor %}",
    TEXT + "{{ [namespace(a=t)] * 9000 }}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% for a in [1, 2] recursive %}{% if loop.depth < 50 %}{{ loop([1, 2]) }}{% endif %}{% endfor %}",
    FORKING + "{% endif %}",
    "{% for a in range(99999) %}{% include a ~ '.j2' ignore missing %}{% endfor %}",
    "{% set s %}{% for a in range(99999) %}" + "x" * 9000 + "{% endfor %}{% endset %}",
    f"{{% filter center({BIG}) %}}a{{% endfilter %}}",
    f"{{% set gettext = 'a'.center %}}{{{{ _({BIG}) }}}}",
    f"{{% autoescape 'a'|center({BIG}) %}}{{% endautoescape %}}",
    f"{{% macro m(a='a'|center({BIG})) %}}{{% endmacro %}}{{{{ m() }}}}",
    DOUBLING % ("'a'", "n.v ~ n.v"),
    DOUBLING % ("'a'", "n.v + n.v"),
    DOUBLING % ("[]", "[n.v, n.v]"),
    DOUBLING % ("3", "n.v * n.v"),
    DOUBLING % ("'\\\\'", "n.v|tojson"),
    "{{ 1 }}" * 99999,
    "".join(f"{{% set v{at} = 1 %}}{{% include 'b.j2' %}}" for at in range(400)),
    "x" * 2_000_001,
]


@pytest.fixture
def render(tmp_path):
    def run(text):
        (tmp_path / "a.md.j2").write_text(text, encoding="utf-8")
        return template.render("a.md.j2", Press("T"), {"title": "A *b*"}, TemplateFolder(tmp_path, brought=False))

    return run


@pytest.fixture
def counted(monkeypatch):
    """Smaller budgets, so that the tests are quick, and no clock to fall back on."""
    monkeypatch.setattr(template, "_WORK", 3_000_000)
    monkeypatch.setattr(allowance, "_WORK", 150_000)
    monkeypatch.setattr(budget, "_MOST_SECONDS", float("inf"))


def peak_memory(run):
    tracemalloc.start()
    try:
        run()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.slow
@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_one_operation_is_refused_before_it_takes_the_memory(render, counted, expression):
    def refused():
        with pytest.raises(BadInput, match=r"a\.md\.j2, line \d+: .*too (large|much)"):
            render(f"{TEXT}{{{{ {expression} }}}}")

    assert peak_memory(refused) < 30_000_000


@pytest.mark.slow
@pytest.mark.parametrize("text", STATEMENTS, ids=lambda text: text[-70:])
def test_endless_work_and_growth_are_refused(render, counted, text):
    with pytest.raises(BadInput, match=r"a\.md\.j2.*too (large|much|deep).* Mend the template"):
        render(text)


@pytest.mark.slow
def test_no_filter_test_or_method_gets_round_the_budget():
    """Whatever Jinja and Python offer, also in later versions, with numbers and texts that would make it grow."""
    text, many = "a\t%9s\n" * 500, 50_000_000
    tries = [(many,), (text,), ("a", text), (1, text), (many, "a"), ({97: text},)]

    sandbox = Sandbox(allowed := budget.Budget(0, 0))

    def method(name, subject, args):
        return sandbox.getattr(subject, name)(*args)

    def try_all():
        for subject in (text, text.encode(), [1, 2] * 20, 7, {"a": 1}):
            kinds = (sandbox.call_filter, sandbox.filters), (sandbox.call_test, sandbox.tests), (method, dir(subject))
            for call, names in kinds:
                for name, args in product(names, tries):
                    allowed.__init__(200_000, 50_000)
                    with suppress(Exception):
                        call(name, subject, args)

    assert peak_memory(try_all) < 1_200_000


GOOD = [
    '{{ "**bold**" }} {{ "## " ~ "x" }} {{ "a*"|center(9) }} {{ "*%s" % 1 }} {{ "#" * 2 }} {{ title }}',
    "{% autoescape false %}{{ '<*' }}{{ title }}{% endautoescape %}",
    "{% for a, b in {'x': 1}.items() if b %}{{ loop.index }}{{ loop.cycle(a, b) }}{% else %}none{% endfor %}",
    "{% set a, b = 1, 2 %}{% set n = namespace(v=0) %}{% set n.v = a + b %}{{ n.v }} {{ title[1:3] }} {{ 7 % 4 }}",
    "{% macro m() %}[{{ caller(1) }}{{ varargs }}]{% endmacro %}{% call(a) m(2) %}{{ a }}{% endcall %}",
    "{% filter upper|replace('A', 'b') %}a{% endfilter %}{% set s | trim %} x {% endset %}{{ s }}",
    "{% trans n=2 %}{{ n }} card{% pluralize %}{{ n }} cards{% endtrans %} {{ _('Hi {a}', a=title) }}",
    "{{ '{:>5} {a.real!r}'.format(title, a=1) }} {{ '%5.1f %s'|format(1, title) }} {{ ', '.join(['a', title]) }}",
    "{% for row in range(7)|batch(3, 0) %}{{ row|map('string')|join('-') }}{% endfor %} {{ [3, 1]|reverse|first }}",
    "{{ nothing|default('x') }} {{ nothing is defined }} {{ title.nothing is defined }} {{ 1 < 2 < 3 }}",
    "{% set l = [] %}{% for a in range(2000) %}{% do l.append(a) %}{% endfor %}{{ l|sum }}",
    "{% for a in range(20000) %}{{ a }}{% endfor %}",
    "{% block a %}x{% endblock %}{{ self.a() }}{% with j = joiner() %}{{ j() }}{{ j() }}{% endwith %}",
    "{{ ('word ' * 2000)|wordwrap(60)|indent(2)|truncate(500) }} {{ title.encode('ascii', 'ignore').decode() }}",
]


@pytest.mark.parametrize("text", GOOD)
def test_a_good_template_gives_what_it_gives_without_a_budget(render, text):
    plain = type("Plain", (SandboxedEnvironment,), {"intercepted_binops": {"*"}})(**template._options(True))
    assert render(text) == plain.from_string(text).render(template._helpers(Press("T").language), title="A *b*")


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    ["linko --lang th -o r.html", "cool-runnings --poker --lang ar -o r.html", "cool-runnings --booklet -o r.pdf"],
)
def test_copies_of_the_bundled_templates_give_the_same_bytes(pnp, folder, line):
    shutil.copytree(TEMPLATES, "mine", ignore=shutil.ignore_patterns("locale"))
    pnp(f"rules {line} --no-check")
    bundled = Path(line.split()[-1]).read_bytes()
    pnp(f"rules {line} --no-check --templates mine")
    assert Path(line.split()[-1]).read_bytes() == bundled


MANUSCRIPTS = {
    "long": "word " * 30000,
    "pictures": "![](figure:parts)\n\n" * 300,
    "pages": "a\n\n---\n\n" * 300,
    "brackets": "![[" * 30000,
    "emphases": "*a " * 600 + " a*" * 600,
    "lazy quotes": "> a\nb\n" * 15000,
    "blocks": "- a\n" * 1000,
    "headings in a box": "> # a\n" * 400,
    "one crowded page": "a\n\n---\n\n" + "some words " * 600,
    "letters without width": "\u200b\u0301" * 3000 + " word" * 99,
    "letters without a font": "".join(map(chr, range(0xF0000, 0xF0400))),
}


@pytest.mark.slow
@pytest.mark.parametrize("text", MANUSCRIPTS.values(), ids=MANUSCRIPTS)
def test_a_manuscript_that_would_take_too_long_is_refused(pnp, folder, counted, text):
    Path("linko.md.j2").write_text(text, encoding="utf-8")
    assert "Mend the template" in pnp("rules linko --no-check --templates . -o r.pdf", status=2).stderr


def test_a_long_rulebook_gets_more_pages(pnp, folder, counted):
    Path("linko.md.j2").write_text("{% for a in range(300) %}\nRule {{ a }} is short.\n\n{% endfor %}The end.")
    pnp("rules linko --no-check --templates . --paper 100x150 -o r.pdf")
    pages = PdfReader("r.pdf").pages
    assert len(pages) > 6 and "The end." in pages[-1].extract_text()


def test_odd_markdown_is_passed_on_as_it_is(pnp, folder):
    text = "**" + "\\" * 200 + "\n\n[a](figure:none)\n"
    Path("linko.md.j2").write_text(text)
    pnp("rules linko --no-check --templates . -o r.md")
    assert Path("r.md").read_text().startswith(text)


def test_the_html_frame_has_a_budget_too(pnp, folder, counted):
    Path("linko.md.j2").write_text("# Rules\n\n" + "## Part\n\nText.\n\n" * 30)
    Path("rulebook.html.j2").write_text("{{ range(999)|join(parts|join * 99) }}")
    assert "rulebook.html.j2, line 1" in pnp("rules linko --no-check --templates . -o r.html", status=2).stderr


def test_the_clock_stops_what_the_count_lets_through(render, monkeypatch):
    monkeypatch.setattr(template, "_WORK", 10**15)
    monkeypatch.setattr(budget, "_MOST_SECONDS", 0)
    with pytest.raises(BadInput, match="too much work"):
        render(LOOPS)


def test_a_thread_is_refused_like_any_caller(render, counted):
    with ThreadPoolExecutor() as pool:
        assert isinstance(pool.submit(render, LOOPS).exception(), BadInput)


@pytest.mark.slow
def test_the_real_budget_ends_a_script_without_a_main_guard(folder):
    Path("linko.md.j2").write_text(LOOPS)
    Path("run.py").write_text(
        "import pnp\npnp.write_rules(pnp.load_variant('linko'), 'r.md', check=False, templates='.')"
    )
    done = subprocess.run([sys.executable, "run.py"], capture_output=True, text=True, check=False)
    assert "BadInput: linko.md.j2, line 1: it takes too much work" in done.stderr
