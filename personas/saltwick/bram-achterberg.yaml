name: Bram Achterberg
age: 61
pronouns: he
traits: [gentle, tactful, sentimental]
about: >-
  Bram keeps the Selkie Inn and does not drink. He was a cook on cargo ships, and seats his customers
  so that no quarrel shares a table.
home: Samphire Cottage
job: publican
work: The Selkie Inn
hours: "14:00-22:30"
days: [mon, tue, wed, thu, fri, sat]
wakes: "07:30"
sleeps: "23:30"
likes: [gardening, knitting, singing]
goals:
  - make peace between Inés and Morag
  - grow tomatoes in spite of the wind
knows:
  Inés Barreiro: his wife, who is usually right and never lets it go
  Anselm Isbister: his best friend and singing partner
  Morag Isbister: a skipper who brings him the best of the catch
  Hester Quill: a regular with her own armchair
  Emeka Dunmore: the nurse who set his broken wrist
  Linnea Strand: a painter who pays for suppers with pictures
memories:
  - Bram has crossed the equator twenty-two times.
  - Bram thinks that most quarrels come from missing lunch.
  - Bram lost his greenhouse to the January gale.
  - Morag Isbister and Inés Barreiro were close friends until the rudder.
  - Linnea Strand painted the seal on the inn's sign.
  - Bram secretly bought the soup recipe that he calls his mother's.
look:
  skin: pale
  hair: parted
  hair_colour: white
  top: waistcoat
  top_colour: wine
  accent_colour: cream
  bottom: trousers
  bottom_colour: black
  accessory: beard
