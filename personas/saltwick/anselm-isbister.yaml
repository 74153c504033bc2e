name: Anselm Isbister
age: 56
pronouns: he
traits: [talkative, generous, forgetful]
about: >-
  Anselm keeps the grocery and sorts the post. He came to the island for a weekend thirty years ago,
  and took his wife's name when he stayed.
home: Creel Cottage
job: grocer
work: Isbister's Grocery
hours: "08:30-17:30"
days: [mon, tue, wed, thu, fri, sat]
wakes: "06:30"
sleeps: "22:30"
likes: [singing, local history, hearing the local gossip]
goals:
  - write a history of the island
  - start a village choir
knows:
  Morag Isbister: his wife, whose silences he can translate
  Kit Isbister: his only child, who seems restless lately
  Noor Rahimi: his neighbour on the quay, who has been cool since he began selling buns
  Bram Achterberg: his best friend and the only other tenor
  Emeka Dunmore: the nurse who shares his taste in records
  Hester Quill: his best source on old shipwrecks
memories:
  - Anselm once ordered four hundred tins of peaches in place of forty.
  - Anselm thinks that a shop should let people pay when they can.
  - Anselm found a smuggler's ledger under the floor of the shop.
  - Noor Rahimi has not said good morning since the mainland buns arrived.
  - Bram Achterberg knows every verse of every song.
  - Anselm secretly reads the postcards before he delivers them.
look:
  skin: brown
  hair: balding
  hair_colour: grey
  top: apron
  top_colour: green
  accent_colour: cream
  bottom: trousers
  bottom_colour: brown
  accessory: glasses
