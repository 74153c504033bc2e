name: Felix Novak
age: 44
pronouns: he
traits: [gloomy, eloquent, vain]
about: >-
  Felix wrote one celebrated novel eleven years ago and has been starting the second ever since. He
  eavesdrops and calls it research.
home: The Old Mill
job: novelist
work: The Old Mill
hours: "10:30-17:00"
wakes: "08:30"
sleeps: "23:55"
likes: [reading, people-watching, evening walks, playing chess]
goals:
  - finish his second novel
knows:
  Priya Raman: his former sweetheart and sternest critic
  Wren Takahashi: the only restful person in his house
  Mateo Silva: a housemate who sings through his writing hours
  Hana Petrov: a librarian whose opinion he values too much
  Odile Fontaine: the reviewer whom he has never forgiven
memories:
  - Felix has rewritten his first chapter twenty-three times.
  - Felix found his own novel in a charity shop for fifty pence.
  - Felix believes that the Old Mill has a ghost on the stairs.
  - Felix worked for six years as a night porter in a seaside hotel.
  - Odile Fontaine once called a fine novel a cure for insomnia.
  - Hana Petrov can find any book from the colour of the cover.
  - Felix secretly writes bestselling romances under another name.
look:
  skin: pale
  hair: parted
  hair_colour: brown
  top: coat
  top_colour: black
  accent_colour: red
  bottom: trousers
  bottom_colour: grey
  accessory: scarf moustache
