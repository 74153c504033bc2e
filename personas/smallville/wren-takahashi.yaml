name: Wren Takahashi
age: 27
pronouns: they
traits: [shy, meticulous, thoughtful]
about: >-
  Wren makes bowls and teapots at the Old Mill and usually has clay on one ear. They say little and
  remember every birthday.
home: The Old Mill
job: potter
work: The Old Mill
hours: "08:30-16:00"
wakes: "06:20"
sleeps: "22:30"
likes: [making pottery, gardening, feeding the ducks, sketching]
goals:
  - sell their pots from a stall in the square
  - perfect a river-green glaze
knows:
  Priya Raman: their fierce and protective housemate
  Felix Novak: a housemate who is kinder than he pretends
  Mateo Silva: a housemate who can always make them laugh
  Daniel Okafor: a friend with whom they can be silent
  Theo Marsh: the barista who makes them forget their order
memories:
  - Wren dug up a seam of blue clay near the pond.
  - Wren lost a month of teapots in one bad firing.
  - Wren trained as a dental technician before taking up pottery.
  - Wren would love to see a craft fair in the square.
  - Daniel Okafor found a trumpet at the bottom of the pond.
  - Priya Raman is planning a mural for the town square.
  - Wren secretly left a handmade mug at the cafe for Theo.
look:
  skin: fair
  hair: shaggy
  hair_colour: teal
  top: apron
  top_colour: grey
  accent_colour: orange
  bottom: trousers
  bottom_colour: brown
  accessory: none
