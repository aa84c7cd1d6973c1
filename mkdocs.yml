site_name: Last Tile
site_description: Learn SameGame by playing it, on live boards that warn you when a move goes wrong.
# Instant navigation and the 404 page need the real address. The Pages workflow supplies it.
site_url: !ENV [SITE_URL, null]
copyright: Free software under the MIT licence. No accounts, and nothing is sent anywhere.

# There is no repo_url, and no web font: either would make a reader's browser call a third party.
theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.indexes
    - navigation.instant
    - navigation.prune
    - navigation.tabs
    - navigation.tabs.sticky
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light}

extra:
  generator: false

extra_css:
  - assets/site.css

plugins:
  - meta  # a folder's .meta.yml is front matter for all its pages
  - search
  - lasttile:
      app: app.webmanifest
      preview: assets/preview.png

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.keys
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn
  omitted_files: warn

not_in_nav: |
  /index.md
  /es/
  /ja/

nav:
  - Learn:
      - Your path: path.md
      - start.md
      - How to play: how-to-play.md
      - Clear the board:
          - strategy/index.md
          - strategy/lone-tiles.md
          - strategy/rescue.md
          - strategy/counters.md
          - strategy/falling.md
          - strategy/sliding.md
          - strategy/method.md
          - strategy/clear-game.md
          - strategy/order.md
          - strategy/pairs.md
          - strategy/last-kind.md
          - strategy/endgames.md
      - Play for points:
          - Why it pays to wait: strategy/scoring.md
          - strategy/big-group.md
          - strategy/greed.md
          - strategy/undo.md
          - strategy/whole-game.md
      - Appendix:
          - strategy/strays.md
          - strategy/skeleton.md
          - strategy/warning.md
          - strategy/numbers.md
          - other-samegames.md
  - Puzzles:
      - practice/index.md
      - practice/daily.md
      - practice/endless.md
      - practice/finish.md
      - practice/own.md
      - sandbox.md
  - Play: play.md
  - Swap games:
      - swap/index.md
      - Clear-out: swap/clear-out.md
      - Six moves: swap/six-moves.md
      - Quests: swap/quests.md
      - Two at once: swap/two-at-once.md
  - Manual:
      - manual/index.md
      - manual/hosting.md
      - Write lessons:
          - manual/first-chapter.md
          - manual/lessons.md
          - manual/own-site.md
          - manual/own-game.md
          - manual/new-game.md
          - manual/swap.md
          - manual/course.md
          - manual/path.md
          - manual/languages.md
      - Use it from a program:
          - manual/commands.md
          - Python API: manual/api.md
          - manual/board.md
          - manual/reasons.md
          - manual/formats.md
      - Change the code:
          - manual/architecture.md
          - manual/tests.md
          - manual/search.md
          - manual/generator.md
          - manual/ladder.md
          - manual/benchmarks.md
