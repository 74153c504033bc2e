name: Hester Quill
age: 79
pronouns: she
traits: [independent, observant, mischievous]
about: >-
  Hester kept the lighthouse until a machine took over, and still checks each dusk that it has done
  the job. She has logged the weather every day for fifty years.
home: Keeper's Cottage
job: retired lighthouse keeper
wakes: "05:45"
sleeps: "22:00"
likes: [playing chess, stargazing, afternoon tea, going for a walk]
goals:
  - keep the lighthouse from being sold
  - pass her weather logs to somebody who will use them
knows:
  Jun Arakawa: her new lodger, who is on probation
  Morag Isbister: an old friend whom she taught to read the tides
  Inés Barreiro: her chess opponent
  Emeka Dunmore: a nurse who fusses
  Bram Achterberg: a publican who saves her the fireside chair
  Anselm Isbister: a grocer who believes all her stories
memories:
  - Hester turned the lamp by hand for a whole night in the great storm.
  - Hester thinks that the winters are getting wetter.
  - Hester knows the seals on the point by their spots.
  - Jun Arakawa gets up in the night to listen to birds.
  - Morag Isbister and Inés Barreiro are both wrong about the rudder.
  - Hester secretly invented two of the shipwrecks that she described to Anselm.
look:
  skin: fair
  hair: short
  hair_colour: white
  top: coat
  top_colour: navy
  accent_colour: yellow
  bottom: trousers
  bottom_colour: grey
  accessory: captain
