"""What a guided lesson of either game says: its prompts and its replies."""

from lasttile.core.attempt import Prompter
from lasttile.core.messages import _, paragraph
from lasttile.ui.markup import join, tag
from lasttile.ui.view.card import Card, Notice, Scene


def add_prompt(scene: Scene, prompter: Prompter, index: int, caption: str, reply: str = "") -> None:
    """A warning, a success or the end of the game outranks whatever the steps have to say."""
    title, text = _prompt(prompter, index, caption)
    scene.slots["caption"] = join(tag("b", title), " ", text) if title else text
    is_on_steps = prompter.left_at is None
    scene.attributes.append(("data-step", str(index + 1) if prompter.step else None))
    if reply:
        scene.notice = _reply_notice(reply, prompter.steps[index].say)
    elif not (scene.notice or is_on_steps):
        scene.notice = _own_way_notice()
    elif not scene.notice:
        scene.unseen = paragraph(title, text, scene.unseen)


def hold_room_for_steps(card: Card, prompter: Prompter, caption: str) -> None:
    for index in range(len(prompter.steps) + 1):
        card.hold_room(paragraph(*_prompt(prompter, index, caption)))
    card.hold_room_for([_own_way_notice()])
    for step in prompter.steps:
        card.hold_room_for([_reply_notice(wrong[1], step.say) for wrong in step.wrong])


def prompt_text(prompter: Prompter, index: int, caption: str) -> str:
    """The caption leads into the first step."""
    return paragraph("" if index else caption, prompter.steps[index].say)


def _prompt(prompter: Prompter, index: int, caption: str) -> tuple[str, str]:
    steps = prompter.steps
    if index >= len(steps) and steps[-1].expect:
        return "", _("Now finish on your own.")
    index = min(index, len(steps) - 1)
    title = _("Step {step} of {steps}.", step=index + 1, steps=len(steps)) if len(steps) > 1 else ""
    return title, prompt_text(prompter, index, caption)


def _reply_notice(reply: str, say: str) -> Notice:
    """The prompt has a line of its own, or it would read as part of the reply."""
    return Notice("retry", _("Not that one."), reply + "\n" + say)


def _own_way_notice() -> Notice:
    text = _("Play on if you like: any way to the goal counts.")
    notice = Notice("hint", _("You have left the steps."), text, _("Go back"), action="steps")
    notice.asides.append(("hint", _("Hint")))
    return notice
