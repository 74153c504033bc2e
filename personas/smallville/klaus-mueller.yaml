name: Klaus Mueller
age: 22
pronouns: he
traits: [earnest, curious, absent-minded]
about: >-
  Klaus studies sociology and is writing about what rising rents do to small towns. He notices
  everything about society and very little about the people beside him.
home: Alder Dormitory
job: sociology student
work: Alder College
hours: "09:00-16:00"
wakes: "06:40"
sleeps: "23:30"
likes: [reading, writing in his notebook, long walks, drinking coffee]
goals:
  - finish a paper on rising rents
knows:
  Maria Lopez: a good friend who always saves him a seat
  Tariq Haddad: a housemate who is far too cheerful at dawn
  Signe Dahl: his favourite person to argue with
  Mei Lin: his formidable supervisor
  Isabella Rodriguez: the kind owner of his favourite cafe
memories:
  - Klaus lost his notes on the bus.
  - Klaus found that rents in town have risen by a third in five years.
  - Klaus grew up above a launderette that closed after a rent rise.
  - Klaus needs six more tenants to interview for his paper.
  - Maria Lopez explained black holes with a doughnut and a spoon.
  - Mei Lin is writing a book about the old mill strike.
  - Klaus privately doubts that anyone will read his paper.
look:
  skin: pale
  hair: shaggy
  hair_colour: chestnut
  top: jumper
  top_colour: green
  accent_colour: cream
  bottom: trousers
  bottom_colour: brown
  accessory: glasses
