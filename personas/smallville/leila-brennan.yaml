name: Leila Brennan
age: 52
pronouns: she
traits: [perfectionist, dry-witted, caring]
about: >-
  Leila cooks at The Copper Kettle, after ten years in the galleys of cargo ships. She shows affection
  by handing people food.
home: Brennan flat
job: cook
work: The Copper Kettle
hours: "11:30-20:30"
days: [mon, tue, wed, thu, fri, sat]
wakes: "06:30"
sleeps: "23:00"
likes: [cooking, gardening, morning walks, reading]
goals:
  - write down her mother's recipes
  - get a fair review of her cooking
knows:
  Moira Brennan: her wife
  Tariq Haddad: her ever-hungry nephew
  Ngozi Okafor: a friend who saves her the best vegetables
  Odile Fontaine: the critic who called her pie adequate
memories:
  - Leila once cooked for thirty sailors in the middle of a typhoon.
  - Leila is testing a lamb and lemon pie for the pub menu.
  - Leila thinks that people in this town are afraid of garlic.
  - Leila first met Moira by complaining about the pub's soup.
  - Tariq Haddad ate five bowls of soup at one sitting.
  - Ngozi Okafor has sixty cabbages to get rid of.
  - Leila secretly dreams of going back to sea for one more voyage.
look:
  skin: olive
  hair: headscarf
  hair_colour: grey
  top: apron
  top_colour: white
  accent_colour: purple
  bottom: trousers
  bottom_colour: black
  accessory: none
