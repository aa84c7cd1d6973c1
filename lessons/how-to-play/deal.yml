format: 1
game: same
deal: {rows: 5, columns: 8, seed: 12}
goal: free
caption: >
  Press New board a few times and watch the counts under it. These boards are pure
  luck, so the one you play may be impossible.
caption.es: >
  Pulsa «Otro tablero» varias veces y mira los contadores de abajo. Estos tableros son
  pura suerte, así que el que juegues puede ser imposible.
caption.ja: 「新しい盤面」を何度か押して、盤面の下の数を見てみましょう。配置は完全に運まかせなので、全消しできないこともあります。
show: [counters]
