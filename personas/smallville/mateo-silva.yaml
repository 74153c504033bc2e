name: Mateo Silva
age: 31
pronouns: he
traits: [charming, easy-going, forgetful]
about: >-
  Mateo writes songs at the Old Mill and plays guitar for anyone who stands still. He came to town for
  one weekend, five years ago.
home: The Old Mill
job: songwriter
work: The Old Mill
hours: "11:00-17:00"
wakes: "09:00"
sleeps: "23:55"
likes: [playing the guitar, singing, playing pool, lying on the grass]
goals:
  - record an album
  - start a music night at the pub
knows:
  Priya Raman: a housemate whom he avoids on rent day
  Felix Novak: his gloomy companion in late-night talks
  Wren Takahashi: the first to hear each of his songs
  Eddy Lin: a shy young musician with more talent than he knows
  Moira Brennan: the publican who pays him in pies
memories:
  - Mateo heard one of his songs on the radio at three in the morning.
  - Mateo once left his guitar on a train to the coast.
  - Mateo thinks that the town goes to bed too early.
  - Mateo is stuck for a rhyme in his new chorus.
  - Felix Novak paces the stairs at night in his socks.
  - Eddy Lin is good enough to play on a real stage.
  - Mateo secretly pawned his best guitar to pay his bar bill.
look:
  skin: olive
  hair: curly
  hair_colour: brown
  top: waistcoat
  top_colour: red
  accent_colour: cream
  bottom: trousers
  bottom_colour: blue
  accessory: beard
