name: Ruth Moore
age: 66
pronouns: she
traits: [calm, observant, frank]
about: >-
  Ruth spent forty years on hospital night shifts and is hard to shock. Now she paints watercolours
  and tells people when they look peaky.
home: Moore cottage
job: retired nurse
wakes: "06:15"
sleeps: "22:00"
likes: [painting watercolours, birdwatching, reading, afternoon tea]
goals:
  - show her paintings in public
  - persuade her husband to slow down
knows:
  Sam Moore: her husband
  Grace Okafor: her oldest friend
  Isabella Rodriguez: almost a daughter to her
  Priya Raman: her blunt and brilliant painting teacher
memories:
  - Ruth once delivered a baby on the deck of the ferry.
  - Ruth thinks that the town needs a resident doctor.
  - Ruth dipped her paintbrush in her tea twice in one morning.
  - Ruth counted eleven kinds of bird from her kitchen window.
  - Isabella Rodriguez has not taken a holiday in four years.
  - Grace Okafor sewed a quilt with a pattern of prime numbers.
  - Ruth secretly worries about the tremor in her painting hand.
look:
  skin: fair
  hair: curly
  hair_colour: white
  top: cardigan
  top_colour: pink
  accent_colour: white
  bottom: skirt
  bottom_colour: teal
  accessory: glasses
