# A site about another SameGame: six kinds, groups of three, its own score and art, in German.
# Run `lasttile serve` in this folder. The German is model-written.
site_name: Edelsteine
site_url: !ENV [SITE_URL, null]

theme:
  name: material
  language: de
  font: false
  features: [navigation.tabs]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: deep purple
      toggle: {icon: material/weather-night, name: Dunkel}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: deep purple
      toggle: {icon: material/white-balance-sunny, name: Hell}

markdown_extensions: [attr_list]

nav:
  - Regeln: index.md
  - Spielen: spielen.md
  - Sandkasten: sandkasten.md

plugins:
  - search
  - lasttile:
      rules:
        min_group: 3
        scoring: {group: 10n^2-20n, clear: 500}
      tiles:
        - {letter: R, name: Rubin, plural: Rubine, image: art/rubin.svg, colour: "#ffd3d6"}
        - {letter: S, name: Saphir, plural: Saphire, image: art/saphir.svg, colour: "#cfe1ff"}
        - {letter: M, name: Malachit, plural: Malachite, image: art/malachit.svg, colour: "#c8f0d8"}
        - {letter: T, name: Topas, plural: Topase, image: art/topas.svg, colour: "#ffeeb3"}
        - {letter: A, name: Amethyst, plural: Amethyste, image: art/amethyst.svg, colour: "#e7d4fb"}
        - {letter: P, name: Perle, plural: Perlen, image: art/perle.svg, colour: "#d9cfc4"}
      mascot: false
