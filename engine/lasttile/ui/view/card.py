"""The card round a board of either game, and the parts of it that change in play."""

from typing import TypeAlias

from lasttile.core.messages import _, paragraph
from lasttile.ui.markup import Attributes, Content, Markup, aria, button_html, join, offer_html, tag

Marks: TypeAlias = dict[str, list[tuple[int, int]]]  # the cells that carry each word of `data-mark`


class Notice:
    """A message that takes the caption's place. `tone` is "success", "warning", "over" or "hint".

    `offer` labels the main button, for `action`, and `asides` are the actions and labels of any
    lesser ones. `marks` go on the tiles that the message is about.
    """

    def __init__(
        self,
        tone: str,
        title: str,
        text: str,
        offer: str = "",
        marks: Marks | None = None,
        action: str = "back",
    ) -> None:
        self.tone = tone
        self.title = title
        self.text = text
        self.offer = offer
        self.marks = marks or {}
        self.action = action
        self.asides: list[tuple[str, str]] = []
        self.unseen = ""  # for a screen reader, in place of the marks

    def spoken(self) -> str:
        return paragraph(self.title, self.text)

    def html(self) -> Markup:
        text = tag("p", tag("strong", self.title), " ", self.text)
        if not self.asides:
            return join(text, offer_html(self.action, self.offer)) if self.offer else text
        # In a row of buttons, the offer shows only its gist.
        offer = offer_html(self.action, _("Back"), aria_label=self.offer, title=self.offer)
        asides = [button_html(action, label) for action, label in self.asides]
        return join(text, tag("div.lt-offers", offer, asides))


class Scene:
    """What a card shows at one moment. The build prints a scene and the page patches one in."""

    def __init__(self, notice: Notice | None = None) -> None:
        self.notice = notice
        self.attributes: Attributes = []
        self.slots: dict[str, Content] = {}  # by `data-slot`
        self.marks: Marks = {}
        self.unseen = ""  # for a screen reader, after the notice
        # Buttons, by `data-action`.
        self.enabled: dict[str, bool] = {}
        self.pressed: dict[str, bool] = {}
        self.labels: dict[str, str] = {}

    def all_attributes(self) -> Attributes:
        return self.attributes + [("data-tone", self.notice.tone if self.notice else None)]

    def all_slots(self) -> dict[str, Content]:
        return dict(self.slots, notice=self.notice.html() if self.notice else "")

    def all_marks(self) -> Marks:
        return dict(self.notice.marks if self.notice else {}, **self.marks)

    def spoken(self) -> str:
        notice = self.notice
        return paragraph(notice.spoken(), notice.unseen, self.unseen) if notice else self.unseen


class Card:
    """A card as the build draws it. Fill in the parts, and then call `html`."""

    def __init__(
        self, widget: str, game: str, name: str, title: str, size: tuple[int, int], scene: Scene
    ) -> None:
        """`size` is the columns and rows to hold room for."""
        self.scene = scene
        self.classes = ["lt-board"]
        self.attributes: Attributes = [
            ("role", "group"),
            ("aria-label", _("Live board: {title}", title=title)),
            ("style", f"--columns:{size[0]};--rows:{size[1]}"),
            ("data-lt", widget),
            ("data-name", name),
            ("data-game", game),
            ("data-state", "static"),
            ("data-search-exclude", ""),
        ]
        self.before: Content = ""
        self.head: Content = ""
        self.caption: Content = ""
        self.grid: Content = ""
        self.plank: Content = ""
        self.strip: Content = ""
        self.controls: list[Content] = []
        self.tools: Content = ""
        self.after: Content = ""
        self._title = title
        self._spacers: list[Markup] = []

    def button(self, action: str, content: Content = "") -> Markup:
        """With no content, it has the scene's label."""
        scene = self.scene
        return button_html(
            action,
            content or scene.labels[action],
            aria_pressed=aria(scene.pressed[action]) if action in scene.pressed else None,
            aria_disabled=aria(not scene.enabled.get(action, True)),
        )

    def slot(self, element: str, name: str, content: Content = "") -> Markup:
        content = self.scene.all_slots().get(name, content)
        return tag(f"{element}.lt-{name}", content, data_slot=name)

    def hold_room(self, text: str, offer: str = "", has_asides: bool = False) -> None:
        """Add an unseen copy of a text that may come, so that it moves nothing when it does."""
        self._spacers.append(
            tag("div.lt-spacer", data_text=text, data_offer=offer or None, data_asides=has_asides)
        )

    def hold_room_for(self, notices: list[Notice]) -> None:
        for notice in notices:
            self.hold_room(notice.spoken(), notice.offer, bool(notice.asides))

    def html(self) -> Markup:
        notes = self.slot("p", "caption", self.caption), self._spacers, self.slot("div", "notice")
        card = tag(
            "div.lt-card",
            tag("div.lt-head", tag("b.lt-goal", self._title, data_slot="title"), self.head),
            tag("div.lt-notes", notes),
            tag("div.lt-stage", tag("div.lt-view", self.grid), self.plank),
            self.strip,
            tag("div.lt-controls", self.controls),
            self.tools,
            tag("div.lt-spoken", role="status"),
        )
        attributes = dict(self.attributes + self.scene.all_attributes())
        return tag(".".join(["div"] + self.classes), self.before, card, self.after, **attributes)


def grid_html(label: str, *content: Content) -> Markup:
    bonus = tag("div.lt-bonus", aria_hidden="true")
    return tag("div.lt-grid", content, bonus, tabindex=0, role="application", aria_label=label)
