"""The rules of the site's own games, and what keeps their saves and links apart from others'.

A lesson's board carries its own rules. These are for the boards that a page deals or is given.
Under the usual rules, every name and link is as it would be without them.
"""

from binascii import crc32

from lasttile.core.messages import _
from lasttile.same.rules.rules import DEFAULT_RULES, Rules

_chosen = [DEFAULT_RULES]


def use_rules(rules: Rules) -> None:
    _chosen[0] = rules


def site_rules() -> Rules:
    return _chosen[0]


def saved_form(rules: Rules) -> str:
    """Names in readers' saves are made from this, so it must never change."""
    if rules == DEFAULT_RULES:
        return ""
    form = str((rules.min_group, rules.scoring, rules.group, rules.clear))
    return f"{form} {rules.left} {rules.slide}" if rules.left or rules.slides_right else form


def rules_tag() -> str:
    form = saved_form(site_rules())
    return f"{crc32(form.encode()):08x}" if form else ""


def ruled_name(collection: str) -> str:
    """The collection that holds such saves under the site's rules."""
    return collection + "/" + rules_tag() if rules_tag() else collection


def tagged(text: str) -> str:
    """A link's text, marked with the site's rules."""
    return rules_tag() + "." + text if rules_tag() else text


def untagged(text: str) -> str:
    """The text that was `tagged`, or a `ValueError` if that was under other rules."""
    has_tag = text[8:9] == "." and not text[:8].strip("0123456789abcdef")
    if (text[:8] if has_tag else "") != rules_tag():
        raise ValueError(_("It was made under other rules than those of this site."))
    return text[9:] if has_tag else text
