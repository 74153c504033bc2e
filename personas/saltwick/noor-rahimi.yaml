name: Noor Rahimi
age: 38
pronouns: she
traits: [brisk, ambitious, kind]
about: >-
  Noor runs the Puffin Tea Room. She used to be an air traffic controller, and can keep nine orders in
  her head while arguing about a tenth.
home: Tern House
job: tea room proprietor
work: Puffin Tea Room
hours: "07:30-16:00"
days: [mon, tue, wed, thu, fri, sat]
wakes: "06:00"
sleeps: "22:00"
likes: [baking, running, puzzles]
goals:
  - keep the tea room open through the winter
  - bring more visitors to the island
knows:
  Emeka Dunmore: her housemate and her chief taster
  Linnea Strand: a housemate who leaves brushes in the teapot
  Anselm Isbister: the grocer who undercuts her with mainland buns
  Inés Barreiro: a friend who says what she thinks
  Jun Arakawa: a new customer who comes in to get warm
memories:
  - Noor chose the island because no flight path crosses it.
  - Noor thinks that the ferry company neglects Saltwick.
  - Noor lost a whole tray of scones to one gull.
  - Anselm Isbister started selling buns a week after praising hers.
  - Emeka Dunmore walked through a gale to reach a patient.
  - Noor has secretly had an offer for the tea room.
look:
  skin: tan
  hair: bob
  hair_colour: black
  top: apron
  top_colour: teal
  accent_colour: white
  bottom: trousers
  bottom_colour: navy
  accessory: earrings
