name: Imran Sheikh
age: 35
pronouns: he
traits: [shy, logical, helpful]
about: >-
  Imran writes railway timetable software from his bedroom. He moved to town for the dark skies and is
  still working up to meeting the neighbours.
home: Juniper Lodge
job: programmer
work: Juniper Lodge
hours: "09:00-17:00"
wakes: "06:45"
sleeps: "23:45"
likes: [stargazing, playing chess, cooking, evening walks]
goals:
  - hold a stargazing night in the park
  - make more friends in town
knows:
  Hana Petrov: a housemate who shares his love of silence
  Theo Marsh: a kind and exhausting housemate
  Maria Lopez: a fellow stargazer who asks good questions
  Odile Fontaine: a journalist whose computer he keeps rescuing
memories:
  - Imran photographed a green comet from the garden.
  - Imran thinks that the new street lamps are ruining the night sky.
  - Imran once cancelled every Sunday train with a single typo.
  - Imran has never met his colleagues in person.
  - Theo Marsh rehearses award speeches in the shower.
  - Odile Fontaine types with two fingers at astonishing speed.
  - Imran secretly writes the horoscopes for the town newsletter.
look:
  skin: brown
  hair: short
  hair_colour: black
  top: cardigan
  top_colour: blue
  accent_colour: white
  bottom: trousers
  bottom_colour: black
  accessory: beard glasses
