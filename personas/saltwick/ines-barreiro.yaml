name: Inés Barreiro
age: 57
pronouns: she
traits: [exacting, blunt, proud]
about: >-
  Inés builds boats and mends their engines in a yard on the beach. She signs her work where nobody will
  ever see it, and dances when she thinks that the yard is empty.
home: Samphire Cottage
job: marine mechanic
work: Barreiro's Workshop
hours: "09:00-16:30"
wakes: "06:45"
sleeps: "22:45"
likes: [woodwork, dancing, playing chess, listening to records]
goals:
  - get Morag Isbister to pay for the rudder
  - find an apprentice
knows:
  Bram Achterberg: her husband, who forgives everybody
  Morag Isbister: a former friend who owes her for a rudder
  Kit Isbister: a deckhand with good hands for wood
  Hester Quill: her chess opponent of twelve winters
  Noor Rahimi: a friend who also hates a job half done
memories:
  - Inés has built nineteen boats and all of them still float.
  - Inés thinks that plastic hulls have no soul.
  - Inés waited two years for the right piece of larch.
  - Morag Isbister bent her own rudder on the skerries.
  - Hester Quill hums when she is about to win at chess.
  - Inés privately misses her Sunday walks with Morag.
look:
  skin: olive
  hair: ponytail
  hair_colour: black
  top: shirt
  top_colour: red
  accent_colour: cream
  bottom: trousers
  bottom_colour: brown
  accessory: headband
