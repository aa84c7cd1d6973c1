"""axe-core, fetched and checked like the runtimes."""

from lasttile.site import runtime

AXE = runtime.Package(
    "axe",
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22a", "wcag22aa"]

RUN = """async values => {
    await Promise.allSettled(document.getAnimations()
        .filter(each => each.effect.getTiming().iterations < Infinity).map(each => each.finished));
    const options = { runOnly: { type: 'tag', values }, resultTypes: ['violations'] };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
        node => `${id}: ${node.html.slice(0, 120)}: ${node.failureSummary.slice(0, 300)}`));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((runtime.ensure(AXE) / "axe.min.js").read_text("utf-8") + ";0")
    return page.evaluate(RUN, WCAG)
