name: Jun Arakawa
age: 32
pronouns: he
traits: [earnest, absent-minded, cheerful]
about: >-
  Jun arrived last week to keep the green and count seabirds. He can name a gull at half a mile, and has
  yet to learn the names of most of his neighbours.
home: Keeper's Cottage
job: wildlife ranger
work: Thrift Green
hours: "08:00-13:00"
wakes: "06:15"
sleeps: "23:00"
likes: [birdwatching, photography, cooking]
goals:
  - write a research paper about petrels
  - make more friends on the island
knows:
  Hester Quill: his landlady, who is alarming and wonderful
  Noor Rahimi: the owner of the warmest room on the island
  Kit Isbister: a deckhand who may take him to the skerries
memories:
  - Jun heard a storm petrel calling from inside a stone wall.
  - Jun thinks that the nets should be kept away from the skerries.
  - Jun left his best boots on the ferry.
  - Hester Quill has fifty years of weather in her cupboard.
  - Noor Rahimi remembered his order after one visit.
  - Jun privately fears that his grant will not be renewed.
look:
  skin: olive
  hair: spiky
  hair_colour: black
  top: hoodie
  top_colour: orange
  accent_colour: grey
  bottom: trousers
  bottom_colour: green
  accessory: glasses
