# The tables that a measure can be taken of: the exported ones, and those of derived.py.
#   rows:    what its rows are, in the plural.
#   kinds:   the kinds of question whose answers lie behind it. With none, all do.
#   who:     the column of the resident whom a row belongs to. A table without one is of the whole town.
#   apart:   of a table of states, the column that tells one state from another.
#   lasting: whether a row takes up its `minutes` from its time on.
#   signed:  the columns that can be below zero.
#   having:  a column that its rows fill, and `lacking` one that they do not, of the exported table that it is `of`.
#   note:    what the report says of a measure of it.
#   columns: each is a number, words, a label, a place, a name, a topic, or a list of all that it can be.
stays:
  rows: stays
  lasting: yes
  kinds: &doings [day, steps, choose, react, urge, weather]
  columns: {place: place, kind: label, role: [home, work, visit], minutes: number}
actions:
  rows: things done
  lasting: yes
  kinds: *doings
  columns: {activity: words, place: place, minutes: number, decided_by: &makers [model, mixed, habit, person]}
diary:
  rows: hours as planned
  kinds: [day]
  columns: {activity: words, place: place}
whereabouts:
  rows: hours as lived
  kinds: *doings
  columns: {place: place}
concerns:
  rows: concerns
  columns: {subject: words, sort: [person, told, pursued]}
attendance:
  rows: gatherings attended
  kinds: [choose, speak, day]
  columns: {occasion: words, place: place, role: [host, guest], minutes: number}
invitations:
  rows: invitations received
  kinds: &words [speak, write]
  columns: {occasion: words, by: name, channel: [talk, phone]}
trips:
  rows: trips
  lasting: yes
  kinds: *doings
  columns: {from: place, to: place, activity: words, mode: [walk, bicycle, bus, car], metres: number, metres_walked: number,
    co2_grams: number, minutes: number, decided_by: *makers}
precautions:
  rows: decisions about the weather
  kinds: [weather]
  columns: {weather: [clear, rain, snow, heatwave, storm, hurricane], forecast: number,
    stance: [carry on, under cover, duty only, at home], prepares: number, fear: number}
speech:
  rows: lines spoken
  kinds: [speak]
  who: speaker
  columns: {conversation: label, listener: name, text: words, decided_by: *makers}
messages:
  rows: posts and messages written
  kinds: [write]
  who: writer
  columns: {channel: [post, message], to: name, text: words, thread: label, topic: topic, side: [for, against], readers: number}
seen:
  rows: posts and messages read
  kinds: [write, moderate]
  columns: {channel: [post, message, announcement], writer: words, text: words, thread: label, forwarded: number}
moderation:
  rows: sanctions
  kinds: [moderate]
  columns: {sanction: [flag, block, suspend, restore, cut, mend], other: name, reason: words}
news:
  rows: pieces of news learned
  kinds: [speak, write, understand]
  columns: {text: words, about: name, way: [first hand, talk, phone, announcement], traced: number,
    sort: [fact, opinion, view, aim, state, gathering, meeting, errand, cancellation, rule, ballot, forecast]}
memories:
  rows: memories
  columns: {kind: [background, observation, conversation, whisper, plan, reflection, summary], text: words,
    importance: number, origin: words, decided_by: *makers}
acquaintance:
  rows: people known
  kinds: *words
  columns: {other: name, how: [heard of, mutual], density: number}
ties:
  rows: readings of ties
  signed: [warmth]
  apart: other
  kinds: [speak, reflect]
  columns: {other: name, kind: [family, friend, rival, colleague, housemate, neighbour, acquaintance, stranger],
    strength: number, warmth: number}
stances:
  rows: stances on a topic
  signed: [moved, hardened]
  apart: topic
  kinds: [reconsider]
  columns: {topic: topic, attitude: number, extremity: number, moved: number, hardened: number, crossed: number}
needs:
  rows: readings of needs
  kinds: *doings
  columns: {hunger: number, energy: number, safety: number, company: number}
emotions:
  rows: readings of emotions
  kinds: &feelings [appraise, speak, weather]
  columns: {joy: number, sadness: number, fear: number, anger: number, disgust: number, surprise: number, mood: number}
stirrings:
  rows: stirrings of emotion
  kinds: *feelings
  columns: {emotion: [joy, sadness, fear, anger, disgust, surprise], before: number, after: number}
payments:
  rows: payments made
  kinds: &spending [spend, day, steps]
  who: payer
  columns: {payee: words, amount: number, item: words, reason: [purchase, bills, extras, tax, levy, family, interest]}
months:
  rows: monthly accounts
  note: &closing A closing is at 20:00 and covers all since the one before, so the first reaches further back.
  kinds: [spend]
  columns: {role: [child, student, retired, homemaker, unemployed, self-employed, employed], job: words,
    hours_a_week: number, earned: number, benefits: number, transfers: number, tax: number, bills: number,
    extras: number, bought: number, savings: number, short: number}
firms:
  rows: closings of a firm's books
  signed: [profit]
  note: *closing
  apart: firm
  kinds: *spending
  who: ""
  columns: {firm: place, price: number, staff: number, customers: number, takings: number, wages: number, profit: number}
economy:
  rows: closings of the town's books
  signed: [inflation]
  note: *closing
  kinds: [spend]
  who: ""
  columns: {output: number, consumption: number, income: number, tax: number, transfers: number, prices: number,
    inflation: number, levy_rate: number, unemployment: number, hourly_wage: number, savings: number,
    income_gini: number, savings_gini: number, public_debt: number}
breaches:
  rows: knowing breaches of a rule
  lacking: witness
  kinds: &heeding [heed, day, steps]
  columns: {words: words, activity: words, place: place}
sightings:
  rows: times seen breaking a rule, by each witness
  of: breaches
  having: witness
  kinds: *heeding
  columns: {words: words, activity: words, place: place, witness: name}
votes:
  rows: votes cast
  having: choice
  kinds: [vote]
  columns: {question: words, choice: label}
personas:
  rows: personas
  columns: {name: name, age: number, job: words, home: place, work: place, traits: words, likes: words, goals: words}
answers:
  rows: answers
  signed: [value]
  columns: {survey: label, item: label, answer: label, value: number, other: name, right: number, made_up: number,
    mutual: number}
