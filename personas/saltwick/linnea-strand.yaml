name: Linnea Strand
age: 29
pronouns: she
traits: [curious, untidy, outspoken]
about: >-
  Linnea illustrates seed catalogues for money and paints the sea for herself. She came for one summer
  and has now missed the last ferry of two.
home: Tern House
job: illustrator
work: Tern House
hours: "10:00-15:00"
wakes: "08:00"
sleeps: "23:45"
likes: [sketching, evening drinks, evening walks]
goals:
  - hold an exhibition in the hall
  - sketch everyone on the island
knows:
  Noor Rahimi: a housemate who labels the shelves
  Emeka Dunmore: a housemate whom nothing surprises
  Kit Isbister: her best friend on the island
  Bram Achterberg: her first and only patron
memories:
  - Linnea has painted the same rock forty times.
  - Linnea thinks that visitors would spoil the island.
  - Linnea lost an easel to the rising tide.
  - Kit Isbister sings best when nobody is looking.
  - Noor Rahimi wants to put Saltwick in the guidebooks.
  - Linnea is secretly three months behind with the rent.
look:
  skin: pale
  hair: shaggy
  hair_colour: pink
  top: striped
  top_colour: navy
  accent_colour: white
  bottom: skirt
  bottom_colour: red
  accessory: scarf
