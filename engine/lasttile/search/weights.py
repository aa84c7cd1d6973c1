"""The evaluation's weights."""

CLEARING = SCORING = [(1.0, [0] * 13 + [-1] + [0] * 16)] * 12
