name: Daniel Okafor
age: 50
pronouns: he
traits: [quiet, steady, kind]
about: >-
  Daniel looks after Johnson Park and knows the age of every tree. He left a desk at a bank for it and
  has not worn a tie since.
home: Okafor house
job: park keeper
work: Johnson Park
hours: "07:30-15:30"
wakes: "05:40"
sleeps: "22:00"
likes: [gardening, birdwatching, playing darts]
goals:
  - plant a wildflower meadow in the park
  - bring frogs back to the pond
knows:
  Ngozi Okafor: his wife
  Ada Okafor: his daughter
  Grace Okafor: his mother
  Sam Moore: a fellow gardener with endless advice
  Wren Takahashi: a young friend who makes his flowerpots
memories:
  - Daniel planted three hundred tulip bulbs in the park.
  - Daniel pulled a silver trumpet out of the park pond.
  - Daniel worries that the oldest oak in the park is dying.
  - Daniel found a hedgehog asleep in his wheelbarrow.
  - Sam Moore talks to his vegetables as if to a crew.
  - Wren Takahashi made a bird bath in the shape of a leaf.
  - Daniel secretly gave a name to every duck on the pond.
look:
  skin: dark
  hair: cropped
  hair_colour: black
  top: dungarees
  top_colour: cream
  accent_colour: red
  bottom: trousers
  bottom_colour: green
  accessory: sunhat
