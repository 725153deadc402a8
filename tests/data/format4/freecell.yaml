title: FreeCell, as first saved
seed: frozen
sections:
  - {game: freecell, difficulty: {easy: 1, hard: 1}}
  - {game: freecell, cells: 2, count: 1, difficulty: easy}
  - {game: freecell, studies: true, count: 3}
