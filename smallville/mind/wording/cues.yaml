# Words that signal what a sentence does. Each is a list of regular expressions, matched as whole words in any
# letter case.
secret: >-
  secretly, privately, in secret, tell (no one|nobody), do not tell
opinion: >-
  thinks?, believes?, feels?, reckons?, suspects?
aim: >-
  wants? to, would (like|love) to, wish(es)? to, hopes? to, plans? to, intends? to, means? to, needs? to, ought to,
  (has|have) (got |decided |resolved )?to, (is|are) (going|planning|determined|trying|hoping) to, should, must,
  will
hosting: >-
  host(s|ing)?, throw(s|ing)?, hold(s|ing)?, organi[sz](e|es|ing), putting on, put on
announcing: >-
  there (is|will be), invited? (\S+ ){0,2}to, come to, having, giving, planning, running, leading, starting
occasion: >-
  party, concert, meeting, gathering, get-together, picnic, barbecue, festival, fair, quiz, wedding, funeral,
  rally, debate, parade, dance, show, play, reading, workshop, class, club, tournament, match, sale, auction,
  celebration, exhibition, screening, recital, protest, feast, talk, lecture, vigil, race, contest, competition,
  election, night
meeting: >-
  meet(s|ing)?, see you, join(s|ing)?, (a )?date with, (lunch|dinner|coffee|a drink|a walk) with
cancelling: >-
  cancel(s|led|ed|ling)?, call(s|ed|ing)? (\S+ ){0,5}off, is off, not happening, no longer, will not happen,
  not (going to )?(be )?(host|hold|throw|hav|happen)\w*, scrap(s|ped)?
moving: >-
  mov(e|es|ed|ing), postponed?, put back, brought forward, rescheduled?, changed?, instead, (is|starts) now,
  now (starts|at)
negation: >-
  not, never, no longer, cannot, no, nobody
quitting: >-
  give(s|n)? up, giving up, gave up, quit(s|ting)?, stop(s|ped|ping)?, no longer, not want to, drop(s|ped|ping)?
liking: >-
  loves?, likes?, adores?, admires?, trusts?, fanc(y|ies), crush on, in love with, fond of, forgives?
disliking: >-
  hates?, dislikes?, detests?, despises?, distrusts?, resents?, cannot stand, angry (with|at), furious with
staying: >-
  stay(s|ing)? (at )?home, stay(s|ing)? in bed, take the day off
backroom: >-
  kitchen, stockroom, storeroom, office, staff, cellar
learner: >-
  student, pupil, undergraduate
idle: >-
  retired, unemployed, former
# Steps whose object a small model may name.
unspecified: >-
  eating (an? \w+ |a )?(breakfast|lunch|dinner), reading (a|one|just one more) (good )?(book|chapter|novel|page), sipping a drink
essential: >-
  eating
# A model's line may use these only if its speaker has them from somewhere.
checked: >-
  party, wedding, funeral, election, concert, festival, meeting, mayor, vote, birthday, married, divorce, pregnant,
  died, dead, killed, murder, accident, hospital, police, arrested, robbery, stolen, fire, flood, lottery, engaged,
  baby, husband, wife, son, daughter, brother, sister, mother, father, mom, dad, kids, children, family, boyfriend,
  girlfriend, yesterday, tomorrow, tonight, morning, afternoon, evening, night, week, weekend, trip, holiday, vacation, interview, exam, last (night|week|month|year), next (week|month|year)
request: >-
  please, (will|would|can|could|shall) (you|we)( please| like to| care to)?, (do you )?(want|care) to, let us,
  let's, why (do not you|not), you (should|must|could|have to|ought to)
asking: >-
  who, whom, whose, what, when, where, why, how, which
# The words of a question that only frame it.
framing: >-
  know, hear, tell, remember, recall, think, happen, true, say, mention, exactly, time, day, news, go, get,
  take place, actually, lately, recently, town, sure, correct, aware, about, kind, sort, plan, start, begin, end,
  chance, let, ever
# A small model now and then forgets that it is a resident.
assistant: >-
  AI, assistant, language model, as an? \w+ model, user, here to help, happy to help, (can|may) I (help|assist),
  let me know if
# A small model's reason for an insight may give a view, but no fact of its own, and speaks to nobody.
asserting: >-
  has, had, was, were, did, went, told, said, asked, gave, going to, will be, you, your, we, our, us
relaying: >-
  I (have )?(just )?(hear|heard), they say, people say, apparently, rumou?r has it, word is, guess what, by the way,
  you (have )?(just )?(heard|learned|found out|know|remember), tell (everyone|everybody|people)( in town)?, spread the word
attending: >-
  (go|goes|going|come|comes|coming)( along)? to, attend\w*, be at, invited to
past: >-
  was, were, had, did, went, \w+[^e]ed
agreeing: >-
  decided, invited, agreed, promised, arranged, scheduled, planned
promising: >-
  promis\w+, swore, sworn, vow\w*, owes?
