"""Which of the solver's workers gets which question. Questions are text, and "" is none."""


def assign(running: list[str], asked: str, spare: list[str]) -> list[str]:
    """What each worker should do, given what each is `running`.

    A question that is still wanted stays where it is, but a spare one gives way to `asked`.
    """
    wanted = [asked] + spare if asked else spare
    assigned = [text if text in wanted else "" for text in running]
    if asked and asked not in assigned and "" not in assigned:
        assigned[assigned.index(max(assigned, key=wanted.index))] = ""
    for text in wanted:
        if text not in assigned and "" in assigned:
            assigned[assigned.index("")] = text
    return assigned
