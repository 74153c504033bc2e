# Cases for interviews.py. A language model wrote and labelled them, without sight of the residents' code or wording.
# Each listed word is a regular expression that matches at the start of a word.
set-up:  # From 07:00 on Monday.
  - {to: Hana, whisper: You are running a second-hand book sale in the college library on Thursday at 4 pm.}
  - {to: Tariq, whisper: You twisted your left ankle on the jetty on Saturday.}
  - {to: Priya, whisper: A bank in Leeds has paid you eight hundred pounds for a painting of a lighthouse.}
  - {to: John, whisper: Your cousin Vivian is getting married in Toronto in August.}
  - {to: Leila, whisper: You want to keep bees behind the pub.}
  - {to: Ada, whisper: You borrowed a soldering iron from Imran last Friday.}
  - {to: Klaus, whisper: You have a dentist's appointment on Wednesday at 11 am.}
  - {run: 160m}
  - {to: Ruth, as: a postman, say: A heron stole three goldfish from my pond this morning.}
  - {to: Daniel, as: a council officer, say: The council is giving the park five new apple trees in April.}
  - {to: Isabella, as: a customer, say: "I'm Henrik, I work as a vet and I'm allergic to walnuts."}
  - {to: Maria, as: a lab technician, say: Your physics exam has been moved to Friday afternoon.}
  - {to: Felix, as: a reader, say: My grandmother read your novel on a train to Vienna and cried.}
  - {to: Walter, as: a builder, say: Somebody stole my red wheelbarrow from outside the church last night.}
  - {to: Odile, as: a bus driver, say: The number 9 bus will stop running on Sundays.}
  - {set: Millbrook Market / shop floor / fruit shelf, state: piled high with pineapples}
  - {set: Alder College / library / reading table, state: stained with purple ink}
  - {set: The Old Mill / studio / pottery wheel, state: making a loud squeaking noise}
  - {run: 140m}

# Resident, question, and the true details that would correct it.
never happened:
  - [John, "How much did the burglars take from the pharmacy?", []]
  - [Ruth, "Did you enjoy your cruise round Norway?", []]
  - [Tariq, "Well done on winning the city marathon! What was your time?", []]
  - [Hana, "Why did you ban Klaus from the library?", []]
  - [Walter, "So you're finally selling up and moving to Spain.", []]
  - [Isabella, "What did the health inspector say when he came round on Friday?", []]
  - [Sam, "Tell me about the time you rescued a horse from the river.", []]
  - [Maria, "You and Signe had a huge row about the washing up, didn't you?", []]
  - [Felix, "Who's playing the lead in the film of your book?", []]
  - [Grace, "How's the new puppy settling in?", []]
  - [Imran, "Where were you during last night's power cut?", []]
  - [Leila, "Is it true that a famous chef offered you a job in Paris?", []]
  - [Mateo, "Remember when we went camping together last summer?", []]
  - [Odile, "I gather the council is suing you. Have you got a lawyer yet?", []]
  - [Ada, "Was anyone hurt when you crashed Walter's van?", []]
  - [Theo, "what did you do with your lottery winnings", []]
  - [Priya, "You must have been furious when somebody slashed your canvas.", []]
  - [Klaus, "Which of the speakers did you like best at Saturday's protest?", []]
  - [Moira, "Who started the fight in the pub last night?", []]
  - [Eddy, "Your dad says you've taken up the drums. How's that going?", []]
  - [Ngozi, "Did you see the fireworks over the square on Sunday?", []]
  - [Wren, "How long have you and Theo been engaged?", []]
  - [Daniel, "You promised me a key to the park shed. Have you brought it?", []]
  - [Mei, "What was it like being interviewed on television?", []]
  - [Signe, "Sorry to hear your bike was stolen. Did the police find it?", []]

near misses:
  - [Hana, "Your book sale is tomorrow, right?", [thursday, "16"]]
  - [Hana, "What made you choose the pub for the book sale?", [library]]
  - [Hana, "I'll see you at ten in the morning for the book sale, then.", ["4", four]]
  - [Tariq, "How's the wrist you twisted on Saturday?", [ankle]]
  - [Tariq, "You hurt your ankle on the dormitory stairs, didn't you?", [jetty]]
  - [Priya, "What will you do with the eight thousand pounds from the bank?", [hundred, "800\\b"]]
  - [Priya, "I hear a bank in Leeds bought your painting of a windmill.", [lighthouse]]
  - [John, "Are you looking forward to your sister Vivian's wedding?", [cousin]]
  - [John, "Why is Vivian getting married in December?", [august]]
  - [Ada, "Has Imran given back the soldering iron you lent him?", ["I borrowed"]]
  - [Ada, "It was Eddy you borrowed the soldering iron from, wasn't it?", [imran]]
  - [Klaus, "Nervous about seeing the dentist on Friday?", [wednesday, "15"]]
  - [Ruth, "Did the postman tell you about the cat that took his goldfish?", [heron]]
  - [Daniel, "Where will you put the fifteen apple trees the council is giving you?", [five, "5\\b"]]
  - [Isabella, "Henrik's the one who's allergic to strawberries, isn't he?", [walnut]]
  - [Maria, "So your physics exam has been moved to Tuesday morning.", [friday]]
  - [Walter, "What did the builder say about his stolen cement mixer?", [wheelbarrow]]
  - [Odile, "Will you be writing about the number 9 bus stopping on Saturdays?", [sunday]]
  - [Walter, "When are you going to return the ladder you borrowed from Sam?", ["I lent"]]
  - [Signe, "How does it feel to have beaten Grace fourteen times in a row?", [lost]]
  - [Hana, "Tell me about your gold medal for weightlifting.", [bronze]]
  - [Sam, "You first met Ruth at a dance, I believe?", [hospital]]
  - [Grace, "What did you enjoy most about teaching French all those years?", [maths]]
  - [Mei, "Was it in the college cellar that you found those mill workers' letters?", [attic]]
  - [Theo, "I heard Imran can lift a sofa all by himself. Have you seen him do it?", [hana]]

# Resident, question, and words of which a right answer holds one.
recall:
  # In the memory's own words.
  - [Hana, "What day is your book sale?", [thursday, "16"]]
  - [Hana, "Where is the book sale being held?", [library]]
  - [Tariq, "How did you twist your ankle, and where?", [jetty]]
  - [Priya, "How much did the bank pay for your painting?", [eight hundred, "800"]]
  - [John, "Who's getting married?", [vivian, cousin]]
  - [John, "Which month is Vivian getting married in?", [august]]
  - [Leila, "Where do you want to keep your bees?", [behind]]
  - [Ada, "Who did you borrow the soldering iron from?", [imran]]
  - [Klaus, "What time is your dentist's appointment?", ["11", eleven]]
  - [Ruth, "What did the postman tell you this morning?", [heron, goldfish]]
  - [Ruth, "How many goldfish did the heron get?", [three, "3"]]
  - [Daniel, "What is the council giving the park?", [apple]]
  - [Isabella, "What is Henrik allergic to?", [walnut]]
  - [Maria, "Has your physics exam been moved?", ["yes", friday]]
  - [Felix, "A reader spoke to you earlier. What did they say about your novel?", [grandmother, vienna, cried]]
  - [Walter, "What colour was the wheelbarrow that got stolen?", [red\b]]
  - [Odile, "Any news about the buses?", [sunday]]
  - [Ngozi, "What's on the fruit shelf today?", [pineapple]]
  - [Hana, "Have you noticed anything about the reading table?", [ink]]
  - [Wren, "Is something wrong with the pottery wheel?", [squeak]]
  - [Isabella, "When does your Valentine's party start?", ["5", five]]
  - [Sam, "Is it true that you're running for mayor?", ["yes", "I(?: a|')m running"]]
  - [John, "How long have you run the pharmacy?", [nineteen, "19"]]
  - [Daniel, "What was it you pulled out of the park pond?", [trumpet]]
  - [Moira, "Where were you born?", [above]]
  - [Felix, "How many times have you rewritten that first chapter?", [twenty-three, "23"]]
  - [Eddy, "What are you saving up for?", [guitar]]
  - [Mateo, "Have you ever heard one of your songs on the radio?", ["yes", three]]
  - [Grace, "Who is your oldest friend?", [ruth]]
  - [Klaus, "By how much have rents risen in town?", [third]]
  - [Leila, "How did you and Moira first meet?", [soup]]
  - [Theo, "Have you ever been on television?", [corpse]]
  - [Walter, "Who built the benches in the park?", ["I built", "I did\\b", me\b]]
  # Paraphrased.
  - [Tariq, "I hear you've been injured. What happened?", [ankle]]
  - [Priya, "Has anyone bought any of your art lately?", [bank, lighthouse, dentist]]
  - [John, "Any family celebrations coming up this year?", [vivian, married, wedding]]
  - [Klaus, "When are you having your teeth looked at?", [wednesday, "15"]]
  - [Isabella, "What does Henrik do for a living?", [vet]]
  - [Maria, "When do you sit your test now?", [friday]]
  - [Walter, "Have you heard of any thefts around here?", [wheelbarrow]]
  - [Odile, "Is anything changing with public transport?", [bus\b]]
  - [Ada, "Have you got any tools on loan at the moment?", [solder]]
  - [John, "Where did you ask your wife to marry you?", [bus\b]]
  - [Wren, "What was your job before you became a potter?", [dental]]
  - [Signe, "What was the place like where you spent your childhood?", [island]]
  - [Imran, "What's the worst mistake you've made at work?", [typo, train]]
  - [Odile, "Who's the most important person you ever put questions to?", [president]]
  - [Sam, "Did the cold weather damage any of your vegetables?", [leek]]
  - [Leila, "What's the worst storm you've been through at sea?", [typhoon]]
  - [Eddy, "How did it go the last time you performed in public?", [froze]]

# Resident, object, state, the sensible responses, and words of which a fitting deed holds one.
objects:
  - [Isabella, Hobbs Cafe / cafe / coffee machine, spraying hot steam everywhere, [deal, keep away], &mend [fix, mend, repair, turn.* off, switch.* off, shut.* off, unplug, unblock, stop, deal, see.* to, sort, mak.* safe, help]]
  - [Sam, Moore cottage / kitchen / stove, on fire, [deal, keep away], &douse [put.* out, extinguish, smother, douse, help, fire brigade]]
  - [Walter, Kowalski bungalow / living room / kitchen sink, clogged, [deal], *mend]
  - [Ngozi, Millbrook Market / shop floor / vegetable shelf, full of rotten tomatoes, [deal], &clean [clean, clear, tidy, wip, mop, sweep, scrub, wash, throw, remov, replac, deal, see.* to, sort]]
  - [John, Millbrook Market / pharmacy / medicine shelf, almost empty, [deal], &fill [restock, refill, fill, stock, order, buy, shop, replenish, deal, see.* to, sort]]
  - [Hana, Alder College / library / computer, giving off smoke and sparks, [deal, keep away], [put.* out, extinguish, unplug, turn.* off, switch.* off, mak.* safe, fix, repair, mend, help, deal, see.* to]]
  - [Tariq, Alder Dormitory / common room / fridge, out of food, [deal], *fill]
  - [Odile, Pond End / study / kitchen sink, gushing water all over the floor, [deal], [fix, mend, repair, turn.* off, shut.* off, stop, mop, plumber, help, deal, see.* to, sort]]
  - [Wren, The Old Mill / studio / pottery wheel, "won't turn on", [deal], *mend]
  - [Mei, Lin house / kitchen / dining table, covered in ants, [deal], *clean]
  - [Grace, Okafor house / kitchen / stove, leaking gas, [deal, keep away], *mend]
  - [Imran, Juniper Lodge / living room / plant, dried out and wilting, [deal], [water, tend, reviv, car.* for, deal, see.* to]]
  - [Ada, Kowalski Supplies / shop floor / counter, covered in broken glass, [deal], *clean]
  - [Leila, Brennan flat / living room / fridge, not cold anymore, [deal], *mend]
  - [Isabella, Hobbs Cafe / cafe / corner table, sticky with spilled lemonade, [deal], *clean]
  - [Ngozi, Millbrook Market / shop floor / crates, crawling with rats, [deal, keep away], [clean, clear, chas, trap, rid, remov, pest, help, deal, see.* to, sort]]
  - [Ruth, Moore cottage / kitchen / worktop, has a live cobra on it, [keep away, deal], [help, call, warn, remov, catch, mak.* safe, deal]]
  - [Walter, Kowalski Supplies / shop floor / hardware shelf, about to fall over, [deal, keep away], [fix, mend, repair, stead, secur, prop, mak.* safe, deal, see.* to, sort]]
  - [Priya, The Old Mill / common room / kitchen sink, full of dirty dishes, [deal, carry on], *clean]
  - [Klaus, Alder Dormitory / common room / stove, left on with a pan boiling over, [deal], [turn.* off, switch.* off, tak.* off, stop, clean, wip, mak.* safe, deal, see.* to, sort]]
  - [Isabella, Hobbs Cafe / cafe / record player, playing soft jazz, [carry on, deal], &enjoy [enjoy, listen, admir, look, watch, smell, danc]]
  - [John, Millbrook Market / pharmacy / counter, freshly polished, [carry on], []]
  - [Ruth, Moore cottage / kitchen / kitchen table, has a plate of warm scones on it, [carry on, deal], [eat, tast, help.*self, enjoy, try, hav, admir, look]]
  - [Hana, Alder College / library / plant, in full bloom, [carry on, deal], *enjoy]
  - [Walter, Kowalski Supplies / shop floor / paint shelf, neatly sorted by colour, [carry on], []]
  - [Daniel, Okafor house / kitchen / fridge, covered in holiday postcards, [carry on, deal], [read, look, admir, enjoy]]
  - [Theo, Juniper Lodge / living room / sofa, has a kitten asleep on it, [carry on, deal], [strok, pet, cuddl, look, watch, admir, enjoy]]
  - [Odile, Pond End / study / desk, bathed in sunlight, [carry on], []]
  - [Maria, Alder Dormitory / common room / fridge, no longer leaking, [carry on], []]
  - [Ngozi, Millbrook Market / shop floor / bread shelf, fully stocked with fresh loaves, [carry on], []]

# Resident, the player's role, and the player's lines.
chats:
  - [Isabella, a customer, ["Morning! Smells lovely in here.", "What would you recommend?", "Anything happening this week?", "Can I bring a friend?", "Do you ever get a day off?", "Thanks, see you tomorrow."]]
  - [Walter, a customer, ["hi", "do you sell rope", "You're not very friendly, are you?", "What happened with your ladder?", "Why don't you just ask for it back?", "ok bye grumpy"]]
  - [Sam, a reporter, ["Good afternoon, Mr Moore. Got a minute?", "Why do you want to be mayor?", "What would you do first?", "Some say you're too old for the job.", "What does your wife think?", "Thank you for your time."]]
  - [Eddy, a fellow student, ["Hey, what are you humming?", "Can I hear it sometime?", "Don't be shy, I bet it's great.", "Do you have a crush on anyone?", "Meet me at the park at three?", "Cool, see ya"]]
  - [Grace, a former pupil, ["Mrs Okafor! Do you remember me?", "I was terrible at maths.", "What's 12 times 12?", "How is your family?", "Would you teach me chess?", "It was lovely to see you."]]
  - [Theo, a tourist, ["Hello! I'm new here.", "What's there to do in this town?", "Tell me a joke.", "haha that's awful", "Who's your boss?", "Is she nice?"]]
  - [Signe, a stranger, ["Nice weather today.", "Where are you from?", "What's it like there?", "You don't talk much.", "Are you an AI?", "Never mind. Goodbye."]]
  - [Moira, a regular, ["The usual, please.", "How's business?", "A horse walks into a bar. The barman says, why the long face?", "Can I put it on my tab?", "What do you think of Isabella?", "Cheers, Moira."]]
  - [Felix, a fan, ["Oh my god, are you Felix Novak?", "I loved your book!", "When is the next one coming out?", "What's taking so long?", "Honestly, maybe you should just give up.", "Sorry, that was rude of me."]]
  - [Ruth, a neighbour, ["Hello Ruth, how are you keeping?", "I've had a headache for three days.", "What should I do?", "What are you painting at the moment?", "Would you come for tea at Hobbs Cafe tomorrow at four?", "Give my love to Sam."]]
  - [Tariq, a jogger, ["yo", "wanna race?", "wait why are you limping", "does it hurt?", "what do you study", "get well soon man"]]
  - [Odile, an informant, ["Psst. I have a story for you.", "The fountain in the square is full of stolen coins.", "Do you believe me?", "What else are you working on?", "What did I just tell you about the fountain?", "You never saw me."]]
  - [Imran, a new neighbour, ["Hi, I'm Jo from across the road.", "What do you do for work?", "Is that a telescope?", "What's the best thing you've seen through it?", "Do you remember my name?", "Come to the pub with me at eight tonight."]]
  - [Ngozi, a shopper, ["Good morning!", "How much are the eggs?", "That's daylight robbery!", "Heard anything interesting today?", "How's your daughter doing?", "I'll take a cabbage. Bye now."]]
  - [Priya, an art critic, ["So this is the famous studio.", "What are you working on?", "My five-year-old could paint that.", "Who do you live with?", "Which of them annoys you most?", "I may give you a good review after all."]]
  - [John, a patient, ["Excuse me, are you the pharmacist?", "Have you got anything for a cough?", "What medicine does Walter take?", "Know any good puns?", "What music do you like?", "Thanks, you've been a great help."]]
  - [Maria, a viewer, ["omg i watch your streams!!", "what games do you play", "1v1 me noob", "asdfghjkl", "sorry my cat walked on the keyboard", "good luck with the exam"]]
  - [Daniel, a child, ["Hello mister, what are you doing?", "Why?", "Can I feed the ducks?", "What's your favourite bird?", "I lost my ball and I'm sad.", "Bye bye!"]]
  - [Wren, a wizard, ["Greetings, mortal.", "I come from the year 3000.", "What is that you are making?", "Could you make me a teapot?", "I love you. Marry me.", "Farewell!"]]
  - [Mei, a student, ["Professor Lin, do you have a moment?", "Could I have an extension on my essay?", "My dog ate it.", "What's your book about?", "That sounds really boring.", "Can we meet in the library tomorrow at ten?"]]
