name: Otto Birch
age: 60
pronouns: he
traits: [curt, stubborn]
home: Birch House
job: librarian
work: Reading Room
likes: [chess, birdwatching]
goals: [write a history of the village]
knows:
  Pia Birch: his daughter
  Nell Baker: his oldest friend
memories:
  - Otto lost his spectacles in the duck pond.
