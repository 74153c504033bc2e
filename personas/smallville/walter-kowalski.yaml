name: Walter Kowalski
age: 67
pronouns: he
traits: [curt, stubborn, honest]
about: >-
  Walter owns Kowalski Supplies and disapproves of most things made since his youth. He is a widower
  who spends his evenings at the workbench.
home: Kowalski bungalow
job: shopkeeper
work: Kowalski Supplies
hours: "08:30-17:30"
days: [mon, tue, wed, thu, fri, sat]
wakes: "05:50"
sleeps: "22:00"
likes: [woodwork, playing darts, listening to records]
goals:
  - get his ladder back from Sam Moore
  - finish a rocking chair
knows:
  Sam Moore: a loud neighbour who never returns his ladder
  Ada Okafor: the only assistant that he has ever trusted
  Moira Brennan: a publican who knows when to leave him alone
  John Lin: a pharmacist who fusses about his blood pressure
memories:
  - Walter lent his best ladder to Sam Moore three years ago.
  - Walter thinks that Sam Moore is all talk.
  - Walter built every bench in Johnson Park by hand.
  - Walter believes that the town wastes money on the fountain.
  - Walter has not closed his shop for illness in thirty years.
  - Ada Okafor can repair anything with a plug.
  - Walter secretly plans to leave his shop to Ada.
look:
  skin: fair
  hair: balding
  hair_colour: grey
  top: shirt
  top_colour: wine
  accent_colour: cream
  bottom: trousers
  bottom_colour: brown
  accessory: moustache
