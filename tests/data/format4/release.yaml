title: Soirées de réussites
subtitle: Tome 2
author: A. Lecteur
seed: release-2
language: release.po
layout: a5
suits: french
order: varied
first_number: 11
first_date: 2027-01-04
every: week
site_url: example.org/reussites
exclude: [T8TAC-VB7D8]
copyright: "© 2027 A. Lecteur"
isbn: 978-0-306-40615-7
introduction: Débarrassez la table, et sortez vos cartes.
sections:
  - {game: foundation, course: true, theme: cell, count: 5, title: Pour commencer}
  - {game: foundation, difficulty: {easy: 1, hard: 1}}
  - {game: foundation, fortune: star, count: 1, difficulty: easy}
  - {game: favor, difficulty: {medium: 1, expert: 1}}
  - {game: freecell, studies: true, count: 3}
  - {game: busy-aces, count: 1}
  - {deals: ["freecell:164"], title: De notre table}
