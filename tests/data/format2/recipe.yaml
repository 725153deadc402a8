title: Format 2
subtitle: Volume 2
author: A. Reader
seed: format 2
layout: 6x9
cover: kdp-cream
first_number: 51
exclude: [../format1/favor.json, T8TAC-VB7D8]
copyright: "© 2027 A. Reader"
isbn: 978-0-306-40615-7
dedication: For the Thursday table
introduction: "Sit *down*."
afterword: "- Stand **up**."
blurb: Four puzzles.
colophon: false
sections:
  - {game: foundation, rules: zachtronics, difficulty: {easy: 1}}
  - {game: favor, count: 1, difficulty: expert, title: An interlude}
  - {game: foundation, fortune: star, count: 1}
  - {deals: [../inputs/favor-labeled.txt], title: From our table}
