name: Grace Okafor
age: 77
pronouns: she
traits: [exacting, witty, proud]
about: >-
  Grace taught maths to half of the town and remembers their marks. She sews her own clothes and shows
  no mercy at the chess table.
home: Okafor house
job: retired maths teacher
wakes: "06:00"
sleeps: "21:30"
likes: [playing chess, sewing, crosswords, afternoon tea]
goals:
  - start a chess club in the park
  - finish a quilt for her granddaughter
knows:
  Daniel Okafor: her son
  Ngozi Okafor: her capable and talkative daughter-in-law
  Ada Okafor: her granddaughter and her pride
  Ruth Moore: her oldest friend
  Signe Dahl: the first worthy chess opponent that she has had in years
memories:
  - Grace taught maths at the town school for thirty-eight years.
  - Grace found an error in her electricity bill worth ninety pounds.
  - Grace thinks that the town needs more benches in the shade.
  - Grace arrived in town with one suitcase and a sewing machine.
  - Signe Dahl gets better at chess with every game.
  - Ruth Moore paints well enough to have her own exhibition.
  - Grace privately fears that her eyesight is failing.
look:
  skin: dark
  hair: bun
  hair_colour: white
  top: dress
  top_colour: purple
  accent_colour: yellow
  bottom: skirt
  bottom_colour: purple
  accessory: glasses
