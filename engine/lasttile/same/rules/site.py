"""The rules of the site's own games, and what keeps their saves and links apart from others'."""

from __future__ import annotations

from lasttile.same.rules.rules import DEFAULT_RULES, Rules


def saved_form(rules: Rules) -> str:
    """Names in readers' saves are made from this, so it must never change."""
    if rules == DEFAULT_RULES:
        return ""
    form = str((rules.min_group, rules.scoring, rules.group, rules.clear))
    return f"{form} {rules.left} {rules.slide}" if rules.left or rules.slides_right else form
