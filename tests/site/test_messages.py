"""Every message for readers is plain text with named slots, and Babel extracts it."""

import ast
import re
import string

import pytest
from babel.messages.extract import extract_from_dir

from lasttile.authoring.imports import SOURCE_ROOT, all_paths, source_of
from lasttile.site.translating import KEYWORDS

FORMS = {"_": [0], "N_": [0], "ngettext": [0, 1], "counted": [0, 0]}


@pytest.fixture(scope="module")
def modules():
    """The nodes of each module that imports a function for messages, by path."""
    sources = {path: source_of(path) for path in all_paths()}
    return {
        path: list(ast.walk(ast.parse(source)))
        for path, source in sources.items()
        if "lasttile.core.messages import" in source
    }


@pytest.fixture(scope="module")
def calls(modules):
    return [
        (path, node)
        for path, nodes in modules.items()
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in FORMS
    ]


def forms_of(call):
    """Empty where the message comes from a table, in which `N_` has marked it."""
    forms = [call.args[index] for index in FORMS[call.func.id]]
    return tuple(form.value for form in forms if isinstance(form, ast.Constant))


def slots_of(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_babel_extracts_every_message(calls):
    extracted = {
        (path, message if isinstance(message, tuple) else (message,))
        for path, _, message, *_ in extract_from_dir(SOURCE_ROOT, keywords=KEYWORDS)
    }
    written = {(path, forms_of(call)) for path, call in calls if forms_of(call)}
    assert len(written) > 300
    assert written - extracted == set()


def test_no_message_is_glued_from_pieces(calls):
    def is_glued(message):
        if isinstance(message, ast.IfExp):  # it may only choose between marked messages
            sides = message.body, message.orelse
            return any(isinstance(side, ast.Constant) or is_glued(side) for side in sides)
        return isinstance(message, ast.JoinedStr | ast.BinOp)

    assert [(path, call.lineno) for path, call in calls if is_glued(call.args[0])] == []


def test_a_message_has_no_markup_and_only_named_slots(calls):
    for path, call in calls:
        for text in forms_of(call):
            assert not re.search(r"</?[a-z]|&#?\w+;|%[sd(]", text), (path, text)
            assert all(name.isidentifier() for name in slots_of(text)), (path, text)


def uncounted(forms, nouns):
    """The slots that hold a count, but do not choose a plural form."""
    before_a_noun = rf"(?<!-){{(\w+)}} (?:\w+ed )?(?:{{tiles}}|(?:{'|'.join(nouns)})\b)"
    counts = set(re.findall(before_a_noun, forms[-1])) | slots_of(forms[-1]) & {"count"}
    return counts - {"count", "number"} if len(forms) == 2 else counts


def test_a_message_that_holds_a_count_has_plural_forms(calls):
    """A message can agree with only one count. Word any other by itself, and pass it as text."""
    messages = {forms_of(call) for _, call in calls} - {()}
    words = [[set(re.findall(r"[a-z]+", form)) for form in forms] for forms in messages]
    nouns = {
        f"{word}s" for forms in words for word in forms[0] if f"{word}s" in forms[-1] - forms[0]
    }
    assert uncounted(["{size} starred {tiles}, {cost} points"], nouns) == {"size", "cost"}
    assert uncounted(["{count} tile, {n} moves", "{count} tiles, {n} moves"], nouns) == {"n"}
    assert {forms for forms in messages if uncounted(forms, nouns)} == set()


def test_every_slot_is_filled(calls):
    for path, call in calls:
        given = {keyword.arg for keyword in call.keywords}
        given |= {"count"} if len(FORMS[call.func.id]) == 2 else set()
        if call.func.id != "N_" and None not in given:
            assert slots_of("".join(forms_of(call))) <= given, (path, call.lineno)


def test_a_module_that_imports_the_underscore_never_assigns_it(modules):
    for path, nodes in modules.items():
        if any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
            for node in nodes:
                match node:
                    case ast.Name("_", ast.Store()) | ast.arg("_"):
                        pytest.fail(f"{path}:{node.lineno}")
