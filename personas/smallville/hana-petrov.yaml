name: Hana Petrov
age: 41
pronouns: she
traits: [reserved, wry, determined]
about: >-
  Hana runs the college library and lets the whole town borrow from it. She was once a competitive
  weightlifter, which helps with the atlases.
home: Juniper Lodge
job: librarian
work: Alder College / library
hours: "08:30-17:00"
wakes: "06:15"
sleeps: "22:45"
likes: [reading, exercising, jigsaw puzzles, baking]
goals:
  - start a book club
  - keep the library open in the evenings
knows:
  Theo Marsh: a sweet housemate who eats her yoghurt
  Imran Sheikh: her ideal housemate
  Mei Lin: her friend and ally against the cuts
  Felix Novak: a gloomy novelist of whom she is rather fond
memories:
  - Hana received a library book that was forty-one years overdue.
  - Hana won a bronze medal for weightlifting in her twenties.
  - Hana worries about the leak above the poetry shelves.
  - Hana found a slice of toast used as a bookmark.
  - Felix Novak visits the library to check on his own novel.
  - Mei Lin found a box of old letters in the college attic.
  - Hana secretly suspects that Felix writes her favourite romances.
look:
  skin: fair
  hair: bob
  hair_colour: auburn
  top: jumper
  top_colour: yellow
  accent_colour: white
  bottom: skirt
  bottom_colour: green
  accessory: glasses
