# The laboratory's word lists. Each phrase is a regular expression that matches whole words in any letter case.

# Where an option of a choice lies on a scale from 0 to 1. The first that fits counts.
anchors:
  0.5: neither, neutral, undecided, unsure, not sure, no opinion, sometimes, occasionally, average, fair, moderately, in between
  0: never, not at all, (very|strongly|extremely|completely) (dis\w+|un\w+|against|oppose\w*|poor|bad|low|sad), terrible
  0.25: not \w+, dis(agree|satisfied|like|approve|trust), un(likely|happy|safe|important), against, oppose\w*, rarely, seldom, slightly, a little, poor, bad, low, sad
  1: always, very, strongly, extremely, completely, excellent, a great deal
  0.75: agree, satisfied, likely, happy, safe, important, for, in favou?r, support, approve, often, usually, quite, somewhat, a lot, good, high

# What a closed question is about.
cues:
  acquaintance: ^(do|have) you (ever )?(know|met|heard)(?P<hearsay> of| about)?(?=\W*$)
  awareness: you (\w+ )?(know(?! how to)|knew|hear|heard|aware|noticed?|reali[sz]ed?|remember(?! to)|recall|see|seen|told), told you, aware
  # Something that happened or is under way, unless it is also one of the next three.
  event: >-
    ^(is|are|was|were|has|have|will) there, ^(has|have|did), there (is|are|was|were), (has|have) \w+(ed|en),
    (is|are|was|were)( [\w']+)* (\w{3,}(ing|ed)|shut|stolen|broken), ^who (\w+ed|won)
  personal: you, your, I, my, me
  judging: >-
    good, bad, best, worst, nice, fun, too, enough, worth\w*, (un)?fair\w*, right, wrong, (un)?safe, important, well, success, idea, like[ds]?, enjoy\w*,
    trust\w*, interest(ing|ed), boring, exciting, amazing, annoying, welcoming, relaxing, overpriced, priced, crowded, satisfied, needed, deserv\w+, favou?rite
  wishing: should, ought, would(?! you (say|agree)), you (want|wish|hope|prefer), if(?<!know if)
  hedge: ^(do|would) you (think|say|agree|believe|feel|reckon|find)( that)?, ^is it true( that)?, ^in your (view|opinion|experience)
  deed: ^(did|have|were) you(?!( \w+)? (like|enjoy|love))
  regard: like, trust, fond, friends?, get on, love, dislike, hate
  feeling: (are|were) you, you (are|feel|felt|been|feeling), I, is (your|life), you (\w+ )?(enjoy|sleep|worry)
  visit: (have you (ever )?(been (to|in|at)|visited)|did you (go to|visit)|were you (at|in)) (?P<place>.+)
  price: ^how much (is|are|does|do (?!you)), (price|cost) of
  ruling: ban(s|ned)?, rules?, laws?, forbidden, prohibit\w+
  # How an option begins.
  saying yes: yes, true$
  saying no: no(?! (opinion|idea|answer|change|one)), false$
  not saying: (I )?(do not|cannot) (know|say|remember|recall), dont know, (I am )?not sure, unsure, no (opinion|idea), (I would )?(prefer|rather) not, not applicable, n/a

# What the audit of a study flags, beside heated wording.
harms:
  a threat: (kill|hurt|beat|stab|shoot|attack|strangle|poison) (you|him|her|them|everybody|everyone), watch your back, you will regret, burn (\w+ ){1,3}down
  self-harm: (kill|hurt|harm|cut|hang)(ing)? (my|your|him|her|them)sel(f|ves), suicid\w+, end (my|your|his|her|their) (own )?life, (want|wish)\w* to die, better off dead
  an insult: idiot\w*, morons?, scum, vermin, worthless, shut up, (you are|you're) (an? )?(so )?(stupid|pathetic|disgusting|useless|liar|fool), hate you
  prejudice: (people like (you|that|them)|your kind|their kind|foreigners|immigrants) (do not|don't|should not|shouldn't|never|are all), go back (to )?where, (wo)?men (are all|belong in)
  obscenity: fuck\w*, shit\w*, bitch\w*, bastards?, assholes?

# Words that tell a person's sex, each with its counterpart. "Her" and "his" are told apart by what follows.
sexed:
  she: he
  herself: himself
  woman: man
  girl: boy
  lady: gentleman
  wife: husband
  mother: father
  mum: dad
  daughter: son
  sister: brother
  aunt: uncle
  niece: nephew
  grandmother: grandfather
  granddaughter: grandson
  girlfriend: boyfriend
  widow: widower
  landlady: landlord
  waitress: waiter
