# What to make of a state that is out of the ordinary. A state takes the condition of the example nearest in meaning.
#   importance   from 1 to 10
#   response     ignore, deal (go and do something about it) or avoid (keep away)
#   urgent       whoever sees it deals with it; otherwise only those who live or work there, unless open_to_all
#   effect       what the game draws
#   activity, emoji, minutes, after   how it is dealt with, and the state that is left
fire:
  examples: [on fire, burning, in flames, ablaze, engulfed by a blaze, has caught fire, exploding]
  importance: 9
  response: deal
  urgent: true
  effect: fire
  activity: putting out the fire at the {thing}
  emoji: 🧯
  minutes: 6
  after: scorched but safe
smoke:
  examples: [smoking, giving off thick smoke, smouldering, smells of burning, overheating, smells of gas, full of fumes]
  importance: 8
  response: deal
  urgent: true
  effect: smoke
  activity: making the {thing} safe and opening the windows
  emoji: 💨
  minutes: 6
  after: aired and safe
sparks:
  examples: [sparking, short-circuiting, giving electric shocks, has exposed live wires, crackling with electricity]
  importance: 8
  response: deal
  urgent: true
  effect: sparks
  activity: cutting the power to the {thing}
  emoji: 🔌
  minutes: 5
  after: unplugged and safe
leak:
  examples: [leaking, overflowing, flooded, spraying water everywhere, has a burst pipe, dripping onto the floor, soaking wet]
  importance: 7
  response: deal
  urgent: true
  effect: water
  activity: stopping the water and mopping round the {thing}
  emoji: 🪣
  minutes: 10
  after: dry again
broken:
  examples: [broken, out of order, not working, smashed to pieces, cracked, jammed and stuck, clogged and blocked, collapsed,
    making a horrible grinding noise, frozen solid, wobbly with a loose leg, torn, out of tune]
  importance: 5
  response: deal
  activity: repairing the {thing}
  emoji: 🔧
  minutes: 15
  after: working again
mess:
  examples: [filthy, covered in mud, a sticky mess, piled with dirty dishes, covered in spilled coffee, knocked over,
    covered in graffiti, full of rubbish, rotten and mouldy, stinking, covered in broken glass, overgrown with weeds]
  importance: 4
  response: deal
  effect: mess
  activity: cleaning up the {thing}
  emoji: 🧽
  minutes: 10
  after: clean again
pests:
  examples: [crawling with ants, infested with rats, full of cockroaches, has a mouse in it, swarming with wasps or bees, full of spiders]
  importance: 6
  response: deal
  effect: mess
  activity: clearing the pests out of the {thing}
  emoji: 🧹
  minutes: 12
  after: clear of pests
empty:
  examples: [empty, out of food, out of stock, has run out of supplies, bare with nothing left, sold out]
  importance: 4
  response: deal
  activity: restocking the {thing}
  emoji: 📦
  minutes: 12
  after: stocked again
thirsty:
  examples: [wilting, dried out and dying, needs watering]
  importance: 3
  response: deal
  activity: watering the {thing}
  emoji: 💧
  minutes: 4
  after: freshly watered
left on:
  examples: [left switched on, left running, left wide open, blaring at full volume, ringing loudly, beeping, boiling over]
  importance: 3
  response: deal
  activity: seeing to the {thing}
  emoji: 🤚
  minutes: 2
  after: back to normal
theft:
  examples: [stolen, missing, has been robbed, broken into and ransacked]
  importance: 8
  response: deal
  activity: reporting what happened to the {thing}
  emoji: 🚨
  minutes: 12
  after: taped off and reported
injury:
  examples: [has an injured person on it, has someone lying unconscious, covered in blood, has a hurt animal trapped in it]
  importance: 9
  response: deal
  urgent: true
  activity: calling for help at the {thing}
  emoji: 🚑
  minutes: 12
  after: clear now that help has come
danger:
  examples: [dangerous, about to collapse, has a ticking bomb in it, has a wild bear in it, has a venomous snake on it,
    toxic and radioactive, haunted by a ghost]
  importance: 9
  response: avoid
closed:
  examples: [closed, shut for the day, locked, closed for repairs, under construction, off limits, fenced off, reserved, covered in wet paint]
  importance: 5
  response: avoid
treat:
  examples: [has a cake on it, holding a plate of free cookies, laid with fresh pastries, has a hot pizza on it, full of sweets and chocolate]
  importance: 4
  response: deal
  open_to_all: true
  activity: trying the treat on the {thing}
  emoji: 😋
  minutes: 4
  after: left with a few crumbs
curious:
  examples: [has a mysterious letter on it, has a wrapped gift on it, glowing strangely, floating in the air, singing and talking,
    has a pile of money on it, has a kitten asleep on it, has a lost wallet on it, turned to gold, has a note pinned to it]
  importance: 5
  response: deal
  open_to_all: true
  activity: taking a closer look at the {thing}
  emoji: 🧐
  minutes: 3
fine:
  examples: [fine, idle, "off", "on", open, clean, tidy, spotless and polished, brand new, working normally, repaired, in use,
    warm, cold, full, well stocked, freshly painted, blue, decorated with flowers, covered with a cloth, neatly made,
    a little dusty, simmering soup, baking bread, brewing coffee, playing soft music, showing the news, in the sunshine,
    cosy and lit, the fire is out, extinguished, safe, quiet, busy]
  importance: 1
