name: Nell Baker
age: 52
traits: [warm, talkative]
about: Nell bakes before dawn, and she hears everything over the counter.
home: Nell's cottage
job: baker
work: The Crust Bakery
hours: 07:00-15:00
wakes: 05:30
sleeps: 22:00
likes: [playing the piano, evening walks]
knows:
  Otto Birch: her oldest friend
  Pia Birch: a kind neighbour
memories:
  - Nell won a ribbon for her rye loaf.
  - Nell secretly hates marzipan.
