name: Ada Okafor
age: 19
pronouns: she
traits: [practical, inventive, stubborn]
about: >-
  Ada works at Kowalski Supplies and repairs whatever the town breaks. She would rather take a thing
  apart than read about it.
home: Okafor house
job: shop assistant
work: Kowalski Supplies
hours: "09:00-17:00"
days: [mon, tue, wed, thu, fri, sat]
wakes: "06:40"
sleeps: "23:15"
likes: [repairing things, playing pool, listening to records]
goals:
  - open a repair shop of her own
knows:
  Ngozi Okafor: her mother
  Daniel Okafor: her father
  Grace Okafor: her grandmother and closest ally
  Walter Kowalski: her grumpy and soft-hearted boss
  Eddy Lin: her best friend since primary school
memories:
  - Ada built a working radio from parts found in a skip.
  - Ada thinks that people throw away far too many toasters.
  - Ada took the family washing machine apart at the age of nine.
  - Ada is looking for a cheap shed to use as a workshop.
  - Walter Kowalski feeds a stray cat behind his shop.
  - Eddy Lin plays the piano best in an empty room.
  - Ada secretly let a place at an engineering college lapse.
look:
  skin: dark
  hair: afro
  hair_colour: black
  top: dungarees
  top_colour: red
  accent_colour: yellow
  bottom: trousers
  bottom_colour: blue
  accessory: headband
