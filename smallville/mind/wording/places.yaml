# The kinds of place that routines can ask for. `home` is not listed: it is a resident's own.
#
# kind:
#   names: the words for it; no word appears under two kinds

cafe:
  names: [cafe, café, coffee shop, coffee house, tea room, bakery, diner, restaurant, canteen, bistro]
pub:
  names: [pub, bar, tavern, inn, alehouse, taproom, saloon]
park:
  names: [park, gardens, green, meadow, woods, nature reserve, recreation ground]
square:
  names: [square, plaza, piazza, high street, courtyard, town centre]
market:
  names: [market, supermarket, grocery, grocer, greengrocer, corner shop, delicatessen, bazaar]
pharmacy:
  names: [pharmacy, chemist, drugstore, apothecary, dispensary]
store:
  names: [store, supplies, supply store, hardware shop, ironmonger, general store, emporium]
college:
  names: [college, university, school, academy, campus, classroom, institute]
library:
  names: [library, reading room, archives, bookshop]
office:
  names: [office, bank, newsroom, agency, headquarters]
clinic:
  names: [clinic, hospital, surgery, infirmary, health centre]
workshop:
  names: [workshop, studio, garage, forge, factory, shed]
farm:
  names: [farm, ranch, orchard, barn, smallholding, vineyard]
harbour:
  names: [harbour, docks, port, quay, marina, pier, waterfront]
gym:
  names: [gym, gymnasium, leisure centre, sports centre, fitness club, dojo]
temple:
  names: [temple, church, chapel, mosque, synagogue, gurdwara, shrine]
hall:
  names: [hall, town hall, village hall, community centre, assembly rooms, theatre]
