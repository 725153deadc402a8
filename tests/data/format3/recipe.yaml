title: Positions
seed: format-3
sections:
  - {deals: [narrow-foundation.txt, mid-foundation.txt, T8TAC-VB7D8]}
  - {game: favor, deals: [narrow-favor.txt, mid-favor.txt]}
  - {game: ali-baba, deals: [narrow-ali-baba.txt, mid-ali-baba.txt]}
  - {game: corona, deals: [mid-corona.txt]}
