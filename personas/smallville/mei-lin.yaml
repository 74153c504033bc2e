name: Mei Lin
age: 47
pronouns: she
traits: [sharp, ambitious, dry-witted]
about: >-
  Mei teaches social history at Alder College and returns every essay covered in green ink. She is
  softer than her marking suggests.
home: Lin house
job: professor
work: Alder College
hours: "09:00-17:00"
wakes: "06:00"
sleeps: "23:00"
likes: [reading detective novels, yoga, gardening]
goals:
  - finish her book on the mill strike
  - save the college library from cuts
knows:
  John Lin: her husband
  Eddy Lin: her son
  Klaus Mueller: her most promising student
  Signe Dahl: a student who corrects her in lectures
  Hana Petrov: her trusted friend in the library
memories:
  - Mei discovered a box of mill workers' letters in the college attic.
  - Mei thinks that the college spends too much on brochures.
  - Mei once gave a whole lecture in odd shoes.
  - Mei has failed to grow tomatoes for three summers running.
  - Klaus Mueller wrote the best essay of the term.
  - John Lin cooked forty dumplings for a family of three.
  - Mei privately turned down a post at a famous university.
look:
  skin: fair
  hair: bob
  hair_colour: black
  top: cardigan
  top_colour: wine
  accent_colour: cream
  bottom: skirt
  bottom_colour: grey
  accessory: none
