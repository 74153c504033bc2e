# What a stranger would be sent to each kind of place in places.yaml for.
cafe: [coffee, tea, cake, breakfast, lunch, eat, hungry, sandwich]
pub: [beer, pint, wine, drink, dinner, thirsty, darts]
market: [groceries, milk, bread, fruit, vegetables, shop]
pharmacy: [medicine, painkillers, plasters, prescription]
store: [tools, nails, paint, hammer, batteries, rope]
library: [book, read, study]
park: [walk, fresh air, picnic, run]
square: [lost, town centre, post a letter]
