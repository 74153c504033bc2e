name: Emeka Dunmore
age: 44
pronouns: he
traits: [calm, discreet, competitive]
about: >-
  Emeka is the island's only nurse, and at need its dentist and its vet. He was born in Saltwick, and
  is mild about everything except darts.
home: Tern House
job: nurse
work: Island Clinic
hours: "09:00-16:00"
wakes: "06:50"
sleeps: "22:45"
likes: [playing darts, listening to records, fishing]
goals:
  - start a first aid class
  - get Hester to come for a check-up
knows:
  Noor Rahimi: his housemate and closest friend
  Linnea Strand: a housemate who keeps odd hours
  Hester Quill: a patient who hides when he calls
  Anselm Isbister: a friend who borrows his records
  Bram Achterberg: the publican who keeps score honestly
  Morag Isbister: the only person who beats him at darts
memories:
  - Emeka once delivered a baby on the ferry.
  - Emeka thinks that the island needs a second nurse.
  - Emeka took a fish hook out of a seal.
  - Hester Quill has missed three appointments in a row.
  - Morag Isbister won the darts cup with her toe over the line.
  - Emeka secretly never learned to swim.
look:
  skin: dark
  hair: cropped
  hair_colour: black
  top: shirt
  top_colour: blue
  accent_colour: white
  bottom: trousers
  bottom_colour: navy
  accessory: moustache
