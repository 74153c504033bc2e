name: Ngozi Okafor
age: 46
pronouns: she
traits: [brisk, generous, gossipy]
about: >-
  Ngozi runs the grocery at Millbrook Market and can read a household from its shopping basket. Nobody
  leaves without an extra apple and some news.
home: Okafor house
job: grocer
work: Millbrook Market / shop floor
hours: "08:00-18:00"
days: [mon, tue, wed, thu, fri, sat]
wakes: "05:45"
sleeps: "22:15"
likes: [singing, cooking, watching quiz shows]
goals:
  - start a weekly farmers' stall in the square
  - talk her daughter into college
knows:
  Daniel Okafor: her husband
  Ada Okafor: her daughter
  Grace Okafor: her exacting mother-in-law
  John Lin: a dear colleague who never shares any gossip
  Leila Brennan: her friend and her fussiest customer
memories:
  - Ngozi was sent sixty cabbages instead of six.
  - Ngozi thinks that the price of eggs has become ridiculous.
  - Ngozi once sang backing vocals on a radio advert.
  - Ngozi worries about the new supermarket on the bypass.
  - Leila Brennan bought every lemon in the market.
  - John Lin practises his jokes in the stockroom.
  - Ngozi secretly sent off for an engineering prospectus in Ada's name.
look:
  skin: dark
  hair: headwrap
  hair_colour: black
  top: apron
  top_colour: green
  accent_colour: yellow
  bottom: skirt
  bottom_colour: wine
  accessory: earrings
