name: Eddy Lin
age: 19
pronouns: he
traits: [dreamy, shy, gentle]
about: >-
  Eddy studies composition at Alder College and hums without noticing. He plays beautifully until
  somebody listens.
home: Lin house
job: music student
work: Alder College
hours: "10:00-16:00"
wakes: "07:45"
sleeps: "23:45"
likes: [playing the piano, playing the guitar, listening to records]
goals:
  - finish his piece for piano and guitar
  - find the nerve to play at the pub
knows:
  John Lin: his father
  Mei Lin: his mother
  Mateo Silva: his musical hero
  Ada Okafor: his best friend since primary school
memories:
  - Eddy wrote a tune based on the squeak of the park gate.
  - Eddy froze on stage at his last school concert.
  - Eddy thinks that the college piano is badly out of tune.
  - Eddy is saving up for a better guitar.
  - Ada Okafor mended a broken amplifier with a hairpin.
  - Mateo Silva can play any song after one hearing.
  - Eddy secretly named his new piece after Ada.
look:
  skin: fair
  hair: shaggy
  hair_colour: black
  top: hoodie
  top_colour: teal
  accent_colour: white
  bottom: trousers
  bottom_colour: navy
  accessory: headphones
