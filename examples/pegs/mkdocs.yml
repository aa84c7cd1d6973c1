# A site about a game in one file, pegs.py. Run `lasttile serve` in this folder.
site_name: Peg solitaire
site_url: !ENV [SITE_URL, null]

theme:
  name: material
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: brown
      toggle: {icon: material/weather-night, name: Dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: brown
      toggle: {icon: material/white-balance-sunny, name: Light}

extra: {generator: false}

plugins:
  - lasttile:
      games: [pegs.py]
