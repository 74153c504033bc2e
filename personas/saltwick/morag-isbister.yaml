name: Morag Isbister
age: 53
pronouns: she
traits: [decisive, dry, unforgiving]
about: >-
  Morag skippers the last trawler on the island to fish all year. She trusts a barometer more
  than a forecast, and reads romances in the wheelhouse.
home: Creel Cottage
job: trawler skipper
work: Saltwick Harbour
hours: "07:00-14:30"
days: [mon, tue, wed, thu, fri, sat]
wakes: "05:30"
sleeps: "21:30"
likes: [reading novels, playing darts, crosswords]
goals:
  - pay off the loan on her boat
  - persuade Kit to take over the boat
knows:
  Anselm Isbister: her husband, who does the talking for both of them
  Kit Isbister: her only child and her deckhand
  Inés Barreiro: a boatbuilder whose last bill she refuses to pay
  Hester Quill: the old friend who taught her the tides
  Bram Achterberg: a publican whom she likes in spite of his wife
memories:
  - Morag once towed the mail ferry home through fog.
  - Morag thinks that the harbour wall will not last another winter.
  - Morag has seen the mackerel arrive later every year.
  - Inés Barreiro charged double for a rudder that still sticks.
  - Kit Isbister ties a better knot than anyone on the island.
  - Morag secretly gets seasick on the first trip of every spring.
look:
  skin: fair
  hair: braids
  hair_colour: grey
  top: jumper
  top_colour: navy
  accent_colour: white
  bottom: trousers
  bottom_colour: yellow
  accessory: beanie
