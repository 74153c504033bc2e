name: Priya Raman
age: 38
pronouns: she
traits: [blunt, passionate, untidy]
about: >-
  Priya paints enormous canvases in the studio at the Old Mill. She gets up early for the light and
  says exactly what she thinks.
home: The Old Mill
job: painter
work: The Old Mill
hours: "09:00-16:00"
wakes: "06:10"
sleeps: "23:00"
likes: [sketching, yoga, dancing, morning walks]
goals:
  - paint a mural in the town square
  - keep the Old Mill affordable for artists
knows:
  Felix Novak: her former sweetheart and present housemate
  Wren Takahashi: a housemate whom she treats as a younger sibling
  Mateo Silva: a charming housemate who owes her two months' rent
  Ruth Moore: her favourite pupil
memories:
  - Priya sold a painting to a dentist who wanted something calming.
  - Priya thinks that the town square is crying out for colour.
  - Priya heard that the rent at the Old Mill may go up in spring.
  - Priya painted a canvas too wide for the studio door.
  - Mateo Silva has not washed a dish since the autumn.
  - Ruth Moore paints water better than most professionals.
  - Priya secretly kept her only portrait of Felix.
look:
  skin: brown
  hair: long
  hair_colour: black
  top: dungarees
  top_colour: white
  accent_colour: white
  bottom: trousers
  bottom_colour: orange
  accessory: flower
