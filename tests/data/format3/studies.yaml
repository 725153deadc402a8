title: Studies of every shape
seed: format-3
sections:
  - {game: foundation, studies: true, count: 16}
  - {game: favor, studies: true, count: 12}
  - {game: ali-baba, studies: true, count: 16}
  - {deals: [own-study.txt], studies: true, title: One of our own}
  - {deals: [T8TAC-VB7D8]}
