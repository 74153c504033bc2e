name: Kit Isbister
age: 20
pronouns: they
traits: [restless, funny, loyal]
about: >-
  Kit works on the family boat and makes up songs to the beat of its engine. They love the island and
  cannot stop reading the ferry timetable.
home: Creel Cottage
job: boat hand
work: Saltwick Harbour
hours: "07:00-14:30"
wakes: "06:00"
sleeps: "22:45"
likes: [playing the guitar, running, playing darts]
goals:
  - save money for a year on the mainland
  - finish a song about the lighthouse
knows:
  Morag Isbister: their mother and their skipper
  Anselm Isbister: their father, who cannot keep a secret
  Linnea Strand: a friend who tells them what cities are like
  Inés Barreiro: a boatbuilder whom they admire behind their mother's back
  Jun Arakawa: a newcomer who asked them for a lift to the skerries
memories:
  - Kit swam right round the lighthouse for a bet.
  - Kit thinks that the island needs an evening ferry.
  - Kit hauled up a wedding ring in a lobster pot.
  - Linnea Strand says that Kit's songs are good enough for a stage.
  - Inés Barreiro can tell a timber by its smell.
  - Kit has secretly applied to a music college on the mainland.
look:
  skin: tan
  hair: curly
  hair_colour: auburn
  top: dungarees
  top_colour: yellow
  accent_colour: navy
  bottom: trousers
  bottom_colour: yellow
  accessory: earrings
