title: Format 4
seed: format-4
sections:
  - {game: foundation, difficulty: {hard: 1}}
  - {game: favor, difficulty: {medium: 1}}
  - {game: ali-baba, difficulty: {expert: 1}}
  - {game: foundation, studies: true, difficulty: {easy: 4}}
  - {game: favor, studies: true, difficulty: {easy: 3}}
  - {game: ali-baba, studies: true, difficulty: {easy: 4}}
