title: Evenings of Patience
seed: own-design
cover: lulu
isbn: 978-0-306-40615-7
tagline: No luck needed
cover_art: front.jpg
cover_title: true
cover_colors: {ground: "#102a43", ink: "#f0d9a0"}
logo: logo.png
introduction: text/intro.md
no_openers: true
first_date: 2027-03-01
sections:
  - {game: ali-baba, count: 1, difficulty: easy}
