# A fishing village of ten: a Thursday in autumn, a supper to arrange and a piece of news.
map: ../maps/saltwick.tmx
personas: ../personas/saltwick
start: 2019-09-19 07:00
events:
  - at: "07:00"
    to: Bram Achterberg
    whisper: You are hosting a herring supper at the Village Hall on September 20th from 6 to 8 pm.
  - at: "07:00"
    to: Anselm Isbister
    whisper: The ferry company is going to cancel the winter ferry.
