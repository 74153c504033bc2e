name: John Lin
age: 49
pronouns: he
traits: [patient, precise, discreet]
about: >-
  John keeps the pharmacy at Millbrook Market and reads every label twice. He collects jazz records
  and terrible puns.
home: Lin house
job: pharmacist
work: Millbrook Market / pharmacy
hours: "08:30-17:00"
wakes: "06:15"
sleeps: "22:30"
likes: [listening to jazz, crosswords, cooking, birdwatching]
goals:
  - start delivering medicines to older neighbours
  - understand his son's music
knows:
  Mei Lin: his wife
  Eddy Lin: his son
  Sam Moore: an old friend with very long stories
  Ngozi Okafor: his cheerful ally at the market
  Walter Kowalski: a customer who argues with every prescription
memories:
  - John has run the pharmacy for nineteen years.
  - John saw a kingfisher over the pond in Johnson Park.
  - John sold out of cough syrup twice this winter.
  - John thinks that the market needs a ramp at the front door.
  - John proposed to Mei on a broken-down bus.
  - Eddy Lin is writing his first piece for piano and guitar.
  - John secretly fears that music will never pay the rent.
look:
  skin: fair
  hair: parted
  hair_colour: black
  top: coat
  top_colour: white
  accent_colour: blue
  bottom: trousers
  bottom_colour: grey
  accessory: glasses
