"""The card round a board of either game, and the parts of it that change in play."""

from typing import TypeAlias

from lasttile.core.messages import _, paragraph
from lasttile.ui.markup import Attributes, Content, Markup, aria, button_html, offer_html, tag

Marks: TypeAlias = dict[str, list[tuple[int, int]]]  # the cells that carry each word of `data-mark`


class Notice:
    """A message that takes the caption's place. `tone` is "success", "warning", "over" or "hint".

    With an `offer`, which labels the main button for `action`, it also takes over the row of
    buttons, and `asides` are the actions and labels of any others. `marks` go on the tiles that
    the message is about.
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
        return tag("p", tag("strong", self.title), " ", self.text)


class Scene:
    """What a card shows at one moment. The build prints a scene and the page patches one in."""

    def __init__(self, notice: Notice | None = None) -> None:
        self.notice = notice
        self.attributes: Attributes = []
        self.slots: dict[str, Content] = {}  # by `data-slot`
        self.marks: Marks = {}
        self.unseen = ""  # for a screen reader, after the notice
        # Buttons, by `data-action`. `controls` stand beside More; `main` is to be pressed next.
        self.controls: list[str] = []
        self.main = ""
        self.enabled: dict[str, bool] = {}
        self.pressed: dict[str, bool] = {}
        self.labels: dict[str, str] = {}

    def all_attributes(self) -> Attributes:
        return self.attributes + [("data-tone", self.notice.tone if self.notice else None)]

    def all_slots(self) -> dict[str, Content]:
        return dict(self.slots, notice=self.notice.html() if self.notice else "")

    def row(self) -> list[tuple[str, str, bool, bool, bool | None]]:
        """Each button's action and label, and whether it is the main one, enabled and pressed."""
        notice = self.notice
        if notice and notice.offer:
            buttons = [(notice.action, notice.offer)] + notice.asides
            return [
                (action, label, action == notice.action, True, None) for action, label in buttons
            ]
        labels, enabled, pressed = self.labels, self.enabled, self.pressed
        return [
            (
                action,
                labels[action],
                action == self.main,
                enabled.get(action, True),
                pressed.get(action),
            )
            for action in self.controls
        ]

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
        self.notes: Content = ""  # under the caption
        self.strip: Content = ""
        self.controls: list[Content] = []  # always in the row, after the scene's own
        self.more: list[Content] = []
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

    def hold_room(self, text: str) -> None:
        """Add an unseen copy of a caption that may come, so that it moves nothing when it does."""
        self._spacers.append(tag("div.lt-spacer.lt-for-caption", data_text=text))

    def hold_room_for(self, notices: list[Notice]) -> None:
        for notice in notices:
            self._spacers.append(tag("div.lt-spacer", data_text=notice.spoken()))

    def html(self) -> Markup:
        title = self.scene.slots.get("title", self._title)
        words = tag("div.lt-words", self.slot("p", "caption", self.caption), self.notes)
        row = tag("span", row_html(self.scene), data_slot="controls")
        more = button_html("more", _("More"), aria_expanded="false") if self.more else ""
        card = tag(
            "div.lt-card",
            tag("div.lt-head", tag("b.lt-goal", title, data_slot="title"), self.head),
            tag("div.lt-stage", tag("div.lt-view", self.grid)),
            self.plank,
            tag("div.lt-notes", words, self._spacers, self.slot("div", "notice")),
            self.strip,
            tag("div.lt-controls", row, self.controls, more),
            tag("div.lt-more", self.more, hidden=True) if self.more else "",
            tag("div.lt-spoken", role="status"),
        )
        attributes = dict(self.attributes + self.scene.all_attributes())
        return tag(".".join(["div"] + self.classes), self.before, card, self.after, **attributes)


def row_html(scene: Scene) -> Content:
    return [
        (offer_html if is_main else button_html)(
            action,
            label,
            aria_disabled=aria(not is_enabled),
            aria_pressed=None if is_pressed is None else aria(is_pressed),
        )
        for action, label, is_main, is_enabled, is_pressed in scene.row()
    ]


def grid_html(label: str, *content: Content) -> Markup:
    bonus = tag("div.lt-bonus", aria_hidden="true")
    return tag("div.lt-grid", content, bonus, tabindex=0, role="application", aria_label=label)
