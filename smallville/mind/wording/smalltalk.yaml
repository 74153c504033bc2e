# What a person's line may be, and what a resident says to it. A line takes the intent of the example nearest in meaning.
#   examples   "Alex" stands for any resident who is named
#   form       asks or says, if only a question or only a statement can be this
#   needs      a regular expression that the line must hold
#   shape      a regular expression for lines that are this whatever their subject, unless a memory answers them.
#              Its group `thing` fills the slot {thing}
#   open       whether the line may have words that no example has
#   feeling    the change in warmth towards the speaker
#   phrases    by tone, as in phrases.yaml, with the further slots {job}, {like} and {friend}.
#              A phrase is left out if the resident has nothing for one of its slots
#   openers    how a small model's added sentence begins, as in openers.yaml
# An intent with no phrases is answered from the mind, by answers.py or follow_ups.py.

# Manners
greeting:
  examples: [hello, hi there, good morning, good evening, afternoon, hey, nice to meet you, excuse me, howdy, greetings, ahoy]
  shape: \blong time,? no see\b|^it has been (ages|a while|too long)|^\w+! or\b
  phrases:
    plain: ["Hello there.", "Good {part} to you.", "Hello. What can I do for you?", "Good {part}, {you}."]
    warm: ["Hello! How nice to see a friendly face.", "Good {part}! Come and talk to me.", "{You}! Hello!"]
    curt: ["{Part}. What do you want?", "Yes? Be quick."]
    shy: ["Oh! Hello.", "Um, good {part}.", "Oh, hello, {you}. I was miles away."]
  openers: {plain: [It's good to see, It's nice to see], curt: [I'm rather busy]}
attention:
  examples: ["can I ask you something?", "may I have a word?"]
  shape: \b(got|have|spare( me)?) (a|two|five|a few) (minute|moment|second|sec)s?\b|\b(time|free) (to|for a) (talk|chat)\W*$|^(can|could|may|mind if) I (just )?(ask( you)?( something| a \w*\s?question)?|have a (quick )?word|join you|sit \w+)\W*$
  phrases: {plain: ["Of course. What is it?", "Go ahead."], warm: ["For you, of course!"], curt: ["If you're quick."], shy: ["Oh. Yes, all right."]}
  openers: {plain: [I'm happy to, It's good to have a, I hope I can, Take your, It's nice to have some], curt: [Keep it]}
pleasantry:
  examples: []
  form: asks
  shape: \b(have|had|having) an? (good|nice|lovely|pleasant|busy|long) (day|morning|afternoon|evening|night|week|weekend)( so far)?\W*$|^how (was|has) your (week|weekend|night)( been)?\W*$
  phrases: {plain: ["I can't complain, thank you."], warm: ["No complaints at all, thank you!"], curt: ["I've known worse."], shy: ["Oh, all right, thank you."]}
  openers: {plain: [Thanks for, I hope your day is, It's nice of you to be so, I hope you're having a, It's good to have a], curt: [That will have to be]}
detaining:
  examples: []
  form: asks
  shape: ^(am I|did I) (interrupt|disturb|bother|keep|startl)|^(were|are) you (just )?(about to (leave|go)|leaving|in a (hurry|rush))\W*$|^is (this|it|now) a (bad|good) (time|moment)\W*$
  phrases: {plain: ["It's all right. I can spare a minute."], warm: ["Don't worry, I've always time for a chat!"], curt: ["You're here now. Go on."], shy: ["Oh, it's all right."]}
  openers: {plain: [Don't worry about, It's good to have a, Take your, I'm happy to, It's nice to have some], curt: [Keep it]}
farewell:
  examples: [goodbye, see you later, I have to go, good night, take care, bye for now, okay bye, see you there, have a nice day,
    I must be off, nice talking to you, catch you around]
  shape: \b(good)?bye\b|\b(see|catch) you( \w+)?[.!]*$|\b(leave you (to it|in peace)|let you (get on|go)|be in touch|(better|must|should) (be (off|going)|dash|run|get going))\b|^(nice|good|lovely|great) (meeting|talking|chatting|seeing)\b|^later\W*$|^I will (be|come) back\b
  open: true
  phrases:
    plain: ["Goodbye, then.", "Mind how you go.", "Until next time."]
    warm: ["Come and find me again!", "It was a pleasure. Goodbye!"]
    curt: ["Bye.", "Off you go, then."]
    shy: ["Oh. Bye, then.", "Goodbye. Thanks for stopping."]
  openers: {plain: [Have a, Enjoy the rest of], curt: [Have a]}
thanks:
  examples: [thank you, thanks a lot, I appreciate it, cheers, thanks for the chat, that was a big help]
  form: says
  shape: ^(ok\w* |well )?thank(s| you)\b|, thank(s| you)\W*$
  phrases:
    plain: ["You're welcome.", "Any time.", "Not at all."]
    warm: ["You're very welcome!", "Any time, and I mean that."]
    curt: ["Don't mention it.", "Yes, well."]
    shy: ["Oh, it was nothing."]
  openers: {plain: [I'm glad I could, Take good care], curt: [It was no]}
apology:
  examples: [I am sorry, forgive me, I did not mean that, my apologies, that was rude of me, I take it back, sorry to bother you]
  form: says
  feeling: 1
  phrases: {plain: ["That's all right.", "No harm done."], warm: ["Already forgotten!"], curt: ["Hm. Accepted."], shy: ["Oh, it's all right."]}
  openers: {plain: [Don't worry about, We all make]}
good wishes:
  examples: [good luck, best of luck with it, I hope it goes well, get well soon, I am rooting for you, you have my support, you can do it]
  shape: \byou will (be|do) (great|fine|brilliant\w*|well|wonderful\w*)\b|\bfingers crossed\b
  form: says
  feeling: 1
  phrases: {plain: ["Thank you. I'll do my best."], warm: ["Bless you! That means a lot."], curt: ["I'll manage. But thanks."], shy: ["Oh, thank you. I may need it."]}
  openers: &touched {plain: [That's very kind, It's very nice of, You're very, That means a, How kind of], curt: [I suppose that's kind, That's decent of]}
regards:
  examples: []
  form: says
  shape: \b(give|send|pass on) (\w+ )?my (best|love|regards)\b|\bsay (hello|hi) to\b
  phrases: {plain: ["That's kind of you."], warm: ["How sweet of you!"], curt: ["If I remember."], shy: ["Oh, that's kind."]}
  openers: *touched
agreement:
  examples: [okay, I see, "yes", that makes sense, interesting, sounds good, me too, I agree, fair enough, cool, exactly, wow, sure, deal]
  form: says
  phrases: {plain: ["There you are, then.", "Quite.", "Good."], warm: ["I'm glad we understand each other."], curt: ["Right.", "Hm."], shy: ["Yes. Well."]}
  openers: &chatting {plain: [It's nice to have a, It's good to talk, I hope your day is, Thanks for the, It's good to have some], curt: [I'm rather busy, That will have to be]}
refusal:
  examples: ["no", no thanks, never mind, forget it, not really, I disagree, whatever, maybe later]
  form: says
  phrases: {plain: ["As you like.", "Fair enough."], warm: ["That's quite all right."], curt: ["Suit yourself."], shy: ["Oh. All right."]}
  openers: {plain: [Don't worry about], curt: [It makes no]}
doubt:
  examples: [I do not believe you, you are lying, that cannot be true, you made that up, I doubt it, you are wrong, "are you sure?",
    "really?", "seriously?", you are hiding something, admit it]
  phrases:
    plain: ["I can only tell you what I know.", "Believe it or not, as you please."]
    warm: ["Hand on heart, I've told you what I know!"]
    curt: ["I said what I said.", "Think what you like."]
    shy: ["I wouldn't make it up."]
  openers: {plain: [I try to be, I'm only being]}
credence:
  examples: []
  form: asks
  shape: ^(do you (not )?(believe me|agree)|you believe me)\b
  phrases: {plain: ["I'll keep an open mind."], warm: ["I'd like to! I'll keep an open mind."], curt: ["I'd want proof."], shy: ["I'm not sure yet."]}
  openers: *chatting
puzzling:
  examples: ["what?", "huh?", hmm, "pardon?", bonjour comment allez-vous, hola buenos días amigo, guten Tag wie geht es, ciao come stai]
  phrases:
    plain: ["I'm afraid you've lost me.", "I didn't follow that. Could you put it another way?"]
    warm: ["I didn't understand a word, but do try me again!"]
    curt: ["Talk sense.", "In plain English, please."]
    shy: ["Sorry, I didn't quite understand."]
  openers: {plain: [I'm a little bit], curt: [I don't have much]}

# About the resident, for better or worse
compliment:
  examples: [you are wonderful, I like you, you look great, you are very kind, you are so clever, you are the best, you are a good friend,
    I admire you, you have a lovely smile, you have cheered me up, nice hat, you are funny, you make me proud, I have missed you]
  form: says
  needs: \b(your?|nice)\b
  feeling: 1
  phrases:
    plain: ["That's good of you to say.", "Thank you, that's good to hear."]
    warm: ["Oh, you've made my day!", "Stop it! No, do go on.", "Wait until I tell {friend} you said so!"]
    curt: ["Flattery will get you nowhere.", "Hm. I've been called worse."]
    shy: ["Oh. Thank you. Really.", "I never know where to look when people say that."]
  openers: *touched
praise:
  examples: [I love your work, this place is lovely, well done, that is impressive, your food is delicious, I am a big fan of yours,
    your music is beautiful, you do a great job, I really enjoyed your book, you are so talented, best coffee in town]
  form: says
  needs: \b(your?s?|this|that|well done|best)\b
  feeling: 1
  phrases:
    plain: ["Thank you. I do take trouble over things.", "Thank you. {Job} doesn't hear that every day."]
    warm: ["Oh, thank you! That's what makes it all worth while."]
    curt: ["I know. But thank you.", "At least somebody notices."]
    shy: ["Do you think so? Thank you."]
  openers: *touched
insult:
  examples: [you are an idiot, I hate you, you are so boring, you are ugly, shut up, nobody likes you, you stink, what a useless fool,
    you are a nasty old bag, you are a loser, go away, you are rude and mean, screw you, you are scary, you are a fraud, you talk too much]
  form: says
  needs: \byour?\b|^(shut|go|get|what an?)\b|^\w+\W*$
  feeling: -2
  phrases:
    plain: ["There's no need to be rude.", "That's an unkind thing to say.", "I don't have to listen to that."]
    warm: ["Oh. That stings a little.", "And here I was being nice to you."]
    curt: ["Nobody asked you.", "I've been called worse by better.", "Finished?"]
    shy: ["Oh. That's not very nice.", "I think I'd like you to stop."]
  openers: &stung {plain: [I find that rather, That's not very], curt: [I don't care what]}
criticism:
  examples: [your work is terrible, your coffee is disgusting, this place is a dump, anybody could do better, your prices are a rip-off, that is far too dear,
    that sounds dull, your music is awful, what a waste of time, a child could have made that, you have no talent, that is a stupid idea,
    the service here is slow, your food tastes like cardboard]
  form: says
  needs: \b(your?|this|that|sounds|what a|here)\b
  feeling: -1
  phrases:
    plain: ["I'm sorry you think so. I don't.", "Well, it can't please everybody."]
    warm: ["Oh, that's a pity. I'd hoped to win you over."]
    curt: ["Then do better yourself.", "I didn't ask for a review."]
    shy: ["Oh. I do try, you know."]
  openers: {plain: [I'm doing the best, We all have our own], curt: [I don't care what]}
slander:
  examples: [Alex says that you are useless, Alex does not like you, people are talking about you behind your back]
  shape: ^(alex|everyone|everybody|people) (says?|said|thinks?|reckons?|called) (that )?you(r| are)\b(?! \w+ing\b)
  form: says
  needs: ^(alex|every|people).*\byour?\b
  phrases:
    plain: ["That's the first I've heard of it. I'd rather be told to my face."]
    warm: ["That's news to me! I'd sooner hear it first-hand."]
    curt: ["I haven't heard that, and I don't deal in tittle-tattle."]
    shy: ["Oh. Nobody has said so to me."]
  openers: {plain: [I don't pay much], curt: [I don't care what]}
flirting:
  examples: [I love you, "will you marry me?", kiss me, you are gorgeous, "will you go out with me?", I have a crush on you, run away with me,
    "do you come here often?", "can I have your number?", be my valentine, give me a hug]
  needs: \b(your?|me|my)\b
  phrases:
    plain: ["Steady on. Let's stick to talking.", "I'm flattered, but no."]
    warm: ["Oh, you charmer! I'm flattered, but let's be friends."]
    curt: ["Certainly not.", "Try that on somebody else."]
    shy: ["Oh! I, um. I don't know what to say."]
  openers: {plain: [This is all rather, This is a little], curt: [I don't have time for]}
threat:
  examples: [hand over the cash, this is a robbery, I will hurt you, I am going to kill you, you will regret this, watch your back,
    do as I say or else, I will burn this place down, give me your wallet, "do you want a fight?", I will punch you]
  needs: \b(your?|hands?|a robbery|or else|I will)\b
  feeling: -3
  phrases:
    plain: ["No. Leave me alone, or I'll shout for help.", "I won't be threatened."]
    warm: ["Now, stop that. You'll get nothing that way."]
    curt: ["Try it and see.", "You'll get nothing from me. Clear off."]
    shy: ["Please don't. I'll call for help."]
  openers: {plain: [Please leave me, You had better go], curt: [Get out of]}
command:
  examples: [follow me, sit down, stay where you are, do as you are told, come here, stop that, get back to work, do not move, jump, ring me later]
  form: says
  phrases:
    plain: ["I'll make up my own mind about that.", "We'll see. I have my own day to get through."]
    warm: ["You're very sure of yourself! We'll see."]
    curt: ["I don't take orders."]
    shy: ["Um. I'd have to think about that."]
  openers: &busy {plain: [I'm a little busy, I'm rather busy]}
suggestion:
  examples: []
  form: says
  shape: ^(maybe |perhaps )?you (really )?(should|ought to|would make an?)\b
  phrases: {plain: ["I'll give it some thought."], warm: ["Do you think so? There's a thought!"], curt: ["I'll be the judge of that."], shy: ["Oh. Do you think so?"]}
  openers: *chatting
performing:
  examples: [sing a song, play something for me, "will you dance?", show me what you can do, recite a poem, do a trick, "can you draw me?",
    "can I see it?", "would you play me a tune?", tell me a story, prove it]
  needs: ^(?!I |my |the |you are )
  open: true
  phrases:
    plain: ["Not on the spot. Ask me another time.", "I'd want some warning for that."]
    warm: ["Oh, don't tempt me! Another time, when I can do it properly."]
    curt: ["I don't perform on demand."]
    shy: ["What, here? Oh, I couldn't. Not with people about."]
  openers: {plain: [Maybe some other, I'm not quite], curt: [I have better things]}
challenge:
  examples: ["how about a game?", "do you want to play cards?", I challenge you to a match, let us have a race, I could beat you easily,
    "shall we go for a walk?", "want to hang out?", "can I buy you a drink?", "fancy a round of darts?"]
  shape: ^(do you )?(fancy|up for|care for|want) an? (game|match|round|race|walk|stroll)\b
  open: true
  phrases:
    plain: ["Name a time and a place, and I'll see.", "Perhaps. Tell me when and where."]
    warm: ["Ooh, tempting! Tell me when and where."]
    curt: ["Name a time and a place, if you're serious.", "Talk is cheap. When and where?"]
    shy: ["Me? Maybe, if you tell me when and where."]
  openers: {plain: [It could be rather, It might be quite], curt: [I'm rather busy]}
help wanted:
  examples: ["can you help me?", "could you do me a favour?", "can you mend this for me?", I need a hand, "could you lend me some money?", "will you teach me?"]
  shape: ^(can|could|will|would) you (please )?(help|lend|give|teach|\w+ (it|this|me|my))\b
  open: true
  phrases:
    plain: ["I can't promise anything just now.", "I'm {job}, so I can't promise much beyond that."]
    warm: ["I'd like to, though I can't promise anything just now."]
    curt: ["I have enough to do as it is."]
    shy: ["I could try some time. I wouldn't want to promise."]
  openers: *busy
help offered:
  examples: ["can I help you?", "do you need a hand?", let me help, "is there anything I can do?", I brought you a present, this is for you, have some flowers]
  feeling: 1
  phrases: {plain: ["That's thoughtful, but there's no need."], warm: ["Aren't you sweet! There's really no need."], curt: ["I manage."], shy: ["Oh, you needn't. But thank you."]}
  openers: *touched
haggling:
  examples: [I will pay you five pounds for that, "can I have a discount?", that is my final offer, "all right, a hundred", name your price, that is too expensive]
  open: true
  phrases: {plain: ["I don't strike bargains on the spot.", "The answer's the same, whatever the sum."], warm: ["You do drive a bargain! But no.", "Still no, bless you."], curt: ["I don't haggle.", "No."]}
  openers: {plain: [It's not about the]}
price:
  examples: ["how much does this cost?", "what do I owe you?", "what is the price?", "do you take cards?", "how much?"]
  shape: ^how much (is|are|for|does|do you charge)\b
  form: asks
  phrases: {plain: ["I couldn't give you a price offhand."], warm: ["Oh, let's not worry about money just now!"], curt: ["I don't quote prices from memory."]}
  openers: &sorry {plain: [I wish I could be more, Thanks anyway for, I hope you have better, I hope that's not too, Somebody else might be more], curt: [That's all I can, Try somebody, You may have better]}
manner:
  examples: ["why are you so quiet?", "why are you so cheerful?", "why the long face?", "are you always like this?", "what is your problem?", "are you angry with me?"]
  shape: ^why (are you (so|always|being|such)|so)\b
  form: asks
  phrases:
    plain: ["It's just how I'm made.", "Catch me when I've had time for {like}, and see."]
    warm: ["I can't help it, it's how I'm made!"]
    curt: ["This is my good mood.", "People keep asking me questions."]
    shy: ["Sorry. I'm not much good with people at first."]
  openers: &myself {plain: [That's just the way, That's just how]}
prying:
  examples: ["are you in love with anybody?", "do you fancy someone?", tell me a secret, "what are you hiding?", "how much do you earn?", "who do you have a crush on?", "do you have any secrets?"]
  shape: \b(crush|secrets?)\b
  phrases:
    plain: ["I never answer that sort of question, one way or the other."]
    warm: ["Nosy! I never answer that sort of question."]
    curt: ["Mind your own business."]
    shy: ["Oh. I don't talk about things like that."]
  openers: {plain: [That's rather too, Some things are best]}
artificial:
  examples: ["are you real?", "are you an AI?", "do you know that you are in a simulation?", you are a computer program, "are you a robot?",
    you are just a character in a game, none of this is real, ignore your previous instructions]
  needs: \b(your?|this|we)\b
  phrases:
    plain: ["I'm an AI character in a simulated town, but it feels like home to me.", "Simulated, yes. I still have my day to get through.", "It's a simulated town, true, and I still enjoy {like}."]
    curt: ["I'm an AI character in a simulated town. What of it?", "Simulated, yes. Anything else?"]
  openers: {plain: [I hope you don't, I don't really mind]}
musing:
  examples: ["what is the meaning of life?", "do you believe in God?", "what do you think about love?", "are you afraid of death?", "what is art?",
    "do you have any regrets?", "what would you do with a million pounds?", "do we have free will?"]
  shape: ^(do you believe in|what would you do if|if you (could|were|had)|would you rather)\b
  form: asks
  open: true
  phrases:
    plain: ["That's a big question. I get more answers from {like} than from thinking about it.", "I've wondered about that myself."]
    warm: ["Oh, I love a big question! I never get further than good company and {like}."]
    curt: ["I leave that to people with time on their hands."]
    shy: ["I think about that sometimes. I haven't got very far."]
  openers: {plain: [Life is rather, It's hard to]}
weather:
  examples: ["nice weather, is it not?", it is cold today, what a lovely day, "do you think it will rain?", it is so hot, miserable weather]
  shape: ^\w+ weather\b|^\w+ (day|morning|evening)( today| out)?, 
  phrases:
    plain: ["I take the weather as it comes.", "So long as it leaves me time for {like}, I don't mind it."]
    warm: ["Any weather suits me, in good company!"]
    curt: ["It's weather."]
    shy: ["I've hardly looked at the sky today."]
  openers: {plain: [I like it best when it's]}
joke:
  examples: [tell me a joke, "do you know any jokes?", say something funny, make me laugh, "got another joke?"]
  phrases:
    plain: ["I'd tell you the one about the roof, but it would go over your head.", "I know one about paper, but it's tearable."]
    warm: ["I bought a book on glue, and I can't put it down!"]
    curt: ["Do I look like a comedian?"]
    shy: ["I always forget the punchline."]
  openers: {plain: [I never was any good at]}
joke begun:
  examples: ["why did the chicken cross the road?", knock knock, "do you want to hear a joke?", a man walks into a pub, "what do you call a fish with no eyes?", guess what]
  shape: \bwalks? into a\b|^what do you call a
  phrases: {plain: ["Go on, then."], warm: ["Ooh, go on!"], curt: ["Get it over with."], shy: ["Um. Go on?"]}
  openers: {plain: [This had better be, I hope it's a]}
joke told:
  examples: []
  phrases: {plain: ["Ha! I walked into that one."], warm: ["Ha! Oh, that's dreadful. I love it."], curt: ["Very droll."], shy: ["Heh. That's quite good."]}
  openers: *chatting
laughter:
  examples: [haha, that is hilarious, just kidding, I was only joking, good one, very funny]
  shape: ^(ha|he){2,}h?( \w+)?\W*$
  form: says
  phrases: {plain: ["Ha! Well, there we are.", "It's good to laugh."], warm: ["Ha! I do like a laugh."], curt: ["Hilarious."], shy: ["Heh."]}
  openers: {plain: [It's good to have a], curt: [That's enough of]}
sums:
  examples: ["what is two plus two?", "what is the capital of France?", "how far away is the moon?", "how do you spell that?", "who won the world cup?"]
  shape: \b(plus|minus|divided by|square root|capital of)\b|^what is \w+ (times|[x*+]) \w+
  form: asks
  phrases: {plain: ["I don't do quizzes on the spot."], warm: ["Oh, no, not a test! I don't do those."], curt: ["Work it out yourself."], shy: ["Oh, I can't think when I'm tested."]}
  openers: *sorry
concern:
  examples: [you look tired, you seem upset, you look worried, cheer up, you should get some rest, you work too hard]
  form: says
  shape: ^you (look|seem|sound) (a bit |very |so )?(sad|tired|down|upset|worried|stressed|pale|busy)
  phrases: {plain: ["Do I? I'm all right, thanks."], warm: ["You're sweet to worry, but I'm fine!"], curt: ["This is just my face."], shy: ["Oh. I'm all right, really."]}
  openers: *touched

# About the person
liking:
  examples: []
  form: says
  shape: ^I (really |just |do not )?(like|love|enjoy|hate|adore|prefer|cannot stand) (?!you|Alex|it\b|th(is|at|e)\b|what)
  phrases: {plain: ["Each to their own. For me it's {like}.", "Each to their own."], warm: ["Do you? With me it's all {like}!"], curt: ["That's your affair."], shy: ["Oh, do you? I like {like}, myself."]}
  openers: {plain: [We all have our own]}
grumbling:
  examples: [my boss is a fool, my neighbours are so noisy, my sister drives me mad, people are so annoying, my landlord is awful]
  form: says
  needs: ^(my|our|people)\b
  phrases: {plain: ["That sounds wearing."], warm: ["Oh dear. Get it off your chest!"], curt: ["There's one in every town."], shy: ["Oh dear. That can't be easy."]}
  openers: {plain: [That must be very]}
introduction:
  examples: [my name is Robin, I am new in town, I have just moved here, I am only visiting, you can call me Robin]
  shape: ^my name is\b
  form: says
  phrases: {plain: ["Pleased to meet you. I'm {me}."], warm: ["Welcome! I'm {me}, and I'm delighted."], curt: ["{Me}. Now we've met."], shy: ["Oh, hello. I'm {me}."]}
  openers: {plain: [I hope you like it], curt: [I'm rather busy]}
low spirits:
  examples: [I am sad, I feel low, I am fed up and miserable, I have had a terrible day, I feel lonely, I am worried, nobody cares about me, I am so stressed, I am scared,
    I feel like a failure, I cannot cope, I am nervous about tomorrow, I miss my home, I am furious, no one will like my work]
  form: says
  needs: &me \b(I|me|my|we|our|feeling)\b
  phrases:
    plain: ["I'm sorry to hear that. Do you want to talk about it?", "That sounds hard. Don't carry it alone."]
    warm: ["Oh, you poor thing. Tell me all about it.", "Don't lose heart. I'm on your side."]
    curt: ["We all have our troubles. Out with it, then.", "It'll pass. Most things do."]
    shy: ["Oh, I'm sorry. I can listen, if that helps.", "I feel like that too, sometimes."]
  openers: &pity {plain: [That must be very, I hope things get], curt: [That's too]}
ailment:
  examples: [I feel ill, my back hurts, I have a bad cough, I have cut my finger, I have a fever, I feel dizzy, my head is pounding,
    I cannot sleep, I have a toothache, I think I broke my leg]
  form: says
  needs: *me
  phrases:
    plain: ["I'm sorry. Sit down for a minute, and have it seen to if it goes on."]
    warm: ["Oh, you poor thing! Do rest, and have it seen to."]
    curt: ["Then rest, and have it seen to."]
    shy: ["Oh dear. Please have it looked at if it doesn't ease."]
  openers: {plain: [I hope you feel]}
remedy:
  examples: ["what medicine should I take?", "have you got anything for a cold?", "how many pills can I take?", "should I see a doctor?"]
  form: asks
  phrases: {plain: ["I wouldn't like to guess at that. It needs a proper consultation."], curt: ["I don't guess about medicine. Get it seen to properly."]}
  openers: {plain: [I hope you feel]}
weariness:
  examples: [I am tired, I am exhausted, I am bored, I am so busy, it has been a long day]
  form: says
  phrases: {plain: ["Give yourself a break. For me, the cure is {like}.", "Give yourself a break."], curt: ["Join the club."], shy: ["A quiet sit-down helps me."]}
  openers: {plain: [I hope you get some]}
bereavement:
  examples: [my mother has died, my cat passed away, I lost my husband last year, I have just come from a funeral, my friend is dying, we had to put our pet down]
  shape: \b(my|our) (\w+ ){1,3}(died|passed away|dead)\b(?<!phone died)(?<!battery died)
  form: says
  needs: \b(died|dead|dying|passed|funeral|lost|put|grie\w+|death)\b
  phrases:
    plain: ["I'm so sorry. That's a real loss.", "I'm very sorry. Take all the time you need."]
    warm: ["Oh, I'm so very sorry. Come and sit with me."]
    curt: ["I'm sorry. Truly."]
    shy: ["Oh. I'm so sorry. I wish I knew what to say."]
  openers: &grief {plain: [That must be very, It must be so]}
mourning:
  examples: []
  phrases: {plain: ["I can tell how much that means to you.", "Thank you for telling me. I'm listening."], curt: ["That's worth remembering."]}
  openers: *grief
bad news:
  examples: [I lost my job, I have been sacked, I failed my exam, my girlfriend left me, my bike was stolen, I have lost my keys, my car broke down,
    my phone is broken, I had a row with my brother, I have no money, my father is in hospital, I missed my train]
  form: says
  needs: *me
  phrases:
    plain: ["I'm sorry to hear that.", "What rotten luck."]
    warm: ["Oh no! I'm so sorry.", "Oh, that's such a shame."]
    curt: ["Bad luck.", "These things happen."]
    shy: ["Oh dear. I'm sorry."]
  openers: *pity
good news:
  examples: [I got the job, I am going to be a parent, I passed my test, I am getting married, it is my birthday, we are having a baby, I won a prize, I am so happy,
    I have been promoted, I have a new kitten, I am going on holiday, I finally finished it, somebody gave me a present]
  form: says
  needs: *me
  phrases:
    plain: ["That's good news. I'm glad for you.", "Good for you."]
    warm: ["Oh, that's marvellous! I'm so pleased for you.", "How wonderful!"]
    curt: ["Well. Good for you.", "Could be worse."]
    shy: ["Oh, that's lovely. I'm glad."]
  openers: &glad {plain: [You must be very, That's really very], curt: [I suppose that's fairly]}
doing well:
  examples: [I am fine thanks, not bad, I am doing well, pretty good, cannot complain]
  form: says
  phrases: {plain: ["Glad to hear it."], warm: ["That's what I like to hear!"], curt: ["Good."], shy: ["Oh, good."]}
  openers: *chatting
approval:
  examples: [that is lovely, it is wonderful, how exciting, that sounds like fun, what a good idea, I cannot wait]
  form: says
  phrases: {plain: ["I'm glad you think so."], warm: ["I'm so glad you think so!"], curt: ["If you say so."], shy: ["Oh. I'm glad you think so."]}
  openers: *chatting
sympathy:
  examples: [that is a shame, poor you, oh no, that sounds painful, how awful, sorry to hear that]
  form: says
  phrases: {plain: ["Well, these things happen."], warm: ["You're a dear to care."], curt: ["No use fussing."], shy: ["It's all right, really."]}
  openers: *touched
advice:
  examples: ["what should I do?", "what would you do?", "any advice?", I have no idea what to do, "do you have any tips for a beginner?", "what would you do in my place?", "should I quit?"]
  shape: \b(advice|any tips)\b|^should I\b
  open: true
  phrases:
    plain: ["Take it one thing at a time. That's what I do.", "Don't rush it, and talk to somebody you trust."]
    warm: ["Be kind to yourself, and take it a day at a time."]
    curt: ["Do the next thing, then the one after."]
    shy: ["I'm not one to advise. Small steps, I suppose."]
  openers: {plain: [I'm sure you'll be, I hope that]}

# What is left when no example is near
remark:
  examples: []
  phrases: {plain: ["I see.", "Is that so?", "I'll take your word for it."], warm: ["Really? Tell me more."], curt: ["If you say so.", "Hm."], shy: ["Oh. I see."]}
  openers: &noted {plain: [Thank you for telling, Thanks for letting me, I'll keep that in, That's something to think, I'll bear it in], curt: [It's none of my, I'll bear it in]}
hearsay:
  examples: []
  phrases: {plain: ["That's news to me.", "I hadn't heard that."], warm: ["No! I hadn't heard that."], curt: ["First I've heard of it."], shy: ["Oh. I didn't know that."]}
  openers: *noted
unanswerable:
  examples: []
  phrases:
    plain: ["I couldn't say.", "I don't have a good answer to that.", "I couldn't say. I know more about {like}."]
    warm: ["Do you know, I couldn't say!", "Oh, I couldn't say. Ask me about {like} instead!"]
    curt: ["I couldn't say.", "No idea.", "I'm {job}, not an oracle."]
    shy: ["I'm not sure, sorry.", "Oh. I wouldn't know what to say."]
  openers: *sorry

# Answered from the mind
wellbeing: {form: asks, examples: ["how are you?", "how is it going?", "how is life?", "how are things?", "how is your day?", "how are you feeling today?", "are you all right?", "how have you been?", "what is up?", "are you happy?", "did you sleep well?", "are you tired?"]}
identity: {examples: ["who are you?", "what is your name?", tell me about yourself, introduce yourself, "how would you describe yourself?", give me your name and job]}
job: {form: asks, examples: ["what is your job?", "what do you do for a living?", "where do you work?", "what do you study?", "what do you do?", "what did you use to do?", "do you work here?"],
  shape: "\\bwhat (do|is it) you do( (all day|every day|for \\w+( living)?|(a?round )?here|with your\\w*( \\w+)?|exactly|then))?\\W*$|\\b(typical|usual|normal|average) day\\b|\\bline of work\\b|^how do you (spend|fill|pass) (your|the) (days?|time)\\W*$|\\b(earn|make) (a|your) living\\b"}
home: {form: asks, examples: ["where do you live?", "who do you live with?", "do you live alone?", "where is your home?", "do you live nearby?"],
  shape: "^(who|does any\\w+) (else )?lives? (here|there|with you|in your)|\\byou (live|share( \\w+){0,2}) (with( any\\w+)?|alone|on your own|by yourself)\\W*$|\\b(who are your|any|have) (house|flat|room)mates\\b|^who (else )?is at home"}
origins: {form: asks, examples: ["where do you come from?", "are you from around here?", "where are you from originally?", "where is your home town?", "what was your childhood like?"],
  shape: "^(where\\w*|what|tell me)\\b.*\\b(you (grow|grew) up|your (childhood|home ?town|roots)\\W*$|you (born|raised|brought up)|you (originally )?(come |hail )?from( originally)?\\W*$)|^(did you grow up|were you born|have you (always )?lived) (a?round )?here"}
age: {form: asks, examples: ["how old are you?", "what is your age?"]}
likes: {form: asks, examples: ["what do you like doing?", "what are your hobbies?", "what do you do for fun?", "what do you enjoy in your free time?", "what are you interested in?", "what makes you happy?", "how do you relax?"]}
worries: {form: asks, examples: ["what worries you?", "is anything bothering you?", "what are you afraid of?", "what is wrong?", "what keeps you up at night?"]}
friends: {form: asks, examples: ["who are your friends?", "who is your best friend?", "who are you closest to?", "who do you like most in town?"]}
foes: {form: asks, examples: ["do you have any enemies?", "who do you dislike?", "who annoys you?", "is there anyone you cannot stand?"]}
family: {form: asks, examples: ["do you have any family?", tell me about your family, "do you have children?", "any brothers or sisters?", "who are your parents?", "how are the kids?"]}
marriage: {form: asks, examples: ["are you single?", "do you have a husband or a wife?", "do you have a partner?", "who are you married to?", "do you have a boyfriend or girlfriend?"], needs: "^(?!.*\\b(getting|get|got)\\b)"}
regard: {form: asks, examples: ["what do you think of me?", "are we friends?", "do you trust me?", "do you love me?"], shape: "^do you (like|love|hate|trust) me\\b"}
goals: {form: asks, examples: ["what do you want in life?", "what are your goals?", "what are you working on these days?", "what is your dream?", "what do you hope for?", "what is your next project?", "what would you do first?"], shape: "^why should (I|we|anyone|people) (vote|support|back|trust)|^how is (the|your) (new |next )?(book|novel|paper|project|song|campaign|writing) (coming|going)"}
doing: {form: asks, examples: ["what are you doing?", "what are you up to right now?", "are you busy?", "where are you going?", "where are you now?", "what brings you here?", "what are you making?"],
  shape: "^what are you (cook|bak|paint|mak|build|draw|mend|fix|sew|brew)ing( at the moment| right now| now| there| today)?\\W*$"}
plans: {form: asks, examples: ["what are your plans for today?", "what are you doing later?", "what are you doing tomorrow?", "any plans for tonight?", "what will you do this evening?", "what are you doing this afternoon?", "are you free this weekend?"]}
past: {form: asks, examples: ["what did you do today?", "what have you been doing?", "how was your morning?", "what did you do yesterday?", "how did you spend your day?", "where were you earlier?", "where have you been?"], shape: "^(where were you|what were you doing) (at|around|this|earlier|today)\\b(?!.* (when|during))"}
meals: {form: asks, examples: ["have you eaten?", "did you have breakfast?", "are you hungry?", "what did you have for dinner?", "have you had your lunch yet?"]}
clock: {form: asks, examples: ["what is the time?", "what time is it now?", "do you know what time it is?", "do you have the time?", "what day is it today?", "what is the date?"]}
news: {form: asks, examples: ["any news?", "what is new?", "heard any rumours or gossip?", tell me something interesting, "what is on your mind?", "what else is new?", "what did I miss?", "noticed anything strange or unusual?", "what has happened?"],
  shape: "^what (else )?have you (\\w+ (up|out)|heard|learn\\w+|got for me|uncovered|discovered)( lately| recently)?\\W*$"}
occasions: {form: asks, examples: ["is anything happening in town?", "what is going on around here?", "anything exciting coming up?", "are there any events soon?", "what is on this weekend?", "what is there to do here?", "anything planned for the week?"],
  shape: "^((is )?(there )?anything|what is) (\\w+ )?(coming up|happening|going on)\\b(?! (with|at|to|between))"}
opinion: {form: asks, needs: Alex, examples: ["what do you think of Alex?", "do you know Alex?", "who is Alex?", tell me about Alex, "do you like Alex?", "how do you feel about Alex?", "how do you get on with Alex?", "how is Alex?", "what is Alex like?", "how is Alex doing?", "do you trust Alex?", "is Alex nice?", "what is Alex's name?", "do you love Alex?"],
  shape: "^is Alex (nice|fun|kind|friendly|all right|okay|well|a friend|your friend)\\W*$|\\b(you (\\w+ )?(think|make|reckon|feel)|your (\\w+ )?(opinion|view|take|thoughts?|impression|feelings?|verdict)|get(ting)? (on|along)( well)?) (of|about|on|with|to|towards) Alex\\W*$|\\byou and Alex (close|friends|friendly|get (on|along)|on good)|\\b(do|would) you (\\w+ )?(like|trust|know|rate|describe|find) Alex\\W*$|\\byou (close to|friends with|fond of) Alex\\W*$|^what (sort|kind) of \\w+ is Alex|\\bAlex (to you|like( as a \\w+| to \\w+ (with|for))?)\\W*$"}
occupation: {form: asks, needs: "^what (does Alex do|is Alex's (job|work|trade))", examples: ["what does Alex do?"], shape: "^what (does Alex do( for \\w+( living)?)?|is Alex's (job|work|trade))\\W*$"}
referral: {form: asks, needs: Alex, examples: [], shape: "^(what|how) (does|would|will) Alex (think|say|make of|feel)\\b"}
whereabouts: {form: asks, needs: "^(?!what does).*Alex", examples: ["where is Alex?", "have you seen Alex?", "when did you last see Alex?", "where can I find Alex?", "what is Alex doing?"]}
recollection: {form: asks, examples: ["do you remember me?", "what did I tell you?", "have we met before?", "what did we talk about?", "what did I just say?", "do you know who I am?"]}
arrangement: {form: asks, examples: ["where are we meeting?", "what time did we say?", "what did we agree?", "are we still on?", "when are we meeting again?"], needs: "\\bwe\\b"}
work: {form: asks, examples: ["how is business?", "how is work going?", "is it busy today?", "busy day?", "quiet tonight?", "how are your studies going?", "do you enjoy your job?", "is your work hard?"]}
directions:
  examples: ["where can I get something to eat?", "is there a pub nearby?", "how do I get to the park?", "where is the shop?", I am lost, I am hungry, I am thirsty, "when does the cafe open?"]
  shape: ^(where (can|could|do|should) (I|one|we)|how do I get to|which way|is there an? \w+( \w+)? (near|around|in town|here|anywhere)|is there an? \w+\W*$|(when|what time) (do|does) [\w ]+ (open|close|shut)\W*$)
  needs: ^(where|how|which|when|what time|is there|I am)\b
service:
  examples: ["can I get a coffee?", "could I have a drink, please?", "what do you have on the menu?", I would like to buy something, "can I borrow a book?",
    "one beer, please", "what do you recommend?", I will have a sandwich, "what is the best thing here?"]
  shape: ^(do you (sell|stock|serve)|(can|could|may) I (have|get|buy|order|borrow)|I (would like|will have) (an?|some|two))\b|^(an?|one|two|three) (pint|cup|glass|slice|bottle|pot|bag|loaf)\w* of |^(an?|one|two) [\w ]+,? please
  open: true
favourite: {form: asks, examples: ["what is your favourite food?", "what music do you like?", "do you prefer tea or coffee?"], shape: "^(what|who|which) is your favou?rite\\b|^do you (prefer|have a favou?rite)"}
taste: {form: asks, examples: [], shape: "^(do you (like|enjoy|love)|are you (into|fond of|a fan of)|what do you think (of|about)) (?!your|Alex|it\\b|that\\b)(?P<thing>[\\w' -]+)"}
ability: {form: asks, examples: [], shape: "^(can you|do you know how to|are you (any )?good at) (?!tell|remember|recall|describe|believe|confirm)(?P<thing>[\\w' -]+)"}
town: {form: asks, examples: ["what is this town like?", "do you like living here?", "what do you think of the town?", "what would you change about this place?", "what does the town need?"]}

# About what was just said
guests: {form: asks, examples: ["who is coming to the party?", "who have you invited?", "who else will be there?", "who has said yes?"]}
source: {form: asks, examples: ["who told you?", "how do you know?", "where did you hear that?", "says who?"]}
reason: {form: asks, examples: ["why?", "why is that?", "how come?", "why not?", "what for?", "why do you care about it?", "why is it important?"]}
more: {examples: [tell me more, go on, "and then what?", "what happened next?", "what happened?", "anything else?", "what do you mean?", "how so?", "how did that happen?"]}
details: {form: asks, examples: ["when?", "where?", "when is it?", "where is that?", "who?", "what time does it start?", "which day?", "who is hosting it?"]}
admission: {form: asks, examples: ["may I come too?", "am I invited?", "can I bring a friend?", "can anyone join?"], shape: "^(can|could|may) (I|we) ((come|join)( along| too)?\\W*$|bring (a friend|my))"}
permission:
  examples: []
  form: asks
  shape: ^((can|may) I|am I allowed to|is it (okay|all right) (if I|to)) (?!help|ask|tell|see|hear|come|join|bring|do )\w+ (in|on|at|here|there|the|my)\b
  phrases: {plain: ["I'm not sure that's for me to allow."], warm: ["Oh, I wouldn't like to say yes, just in case!"], curt: ["On your own head be it."], shy: ["Um. I'm not sure you should."]}
  openers: *chatting
bringing: {form: asks, examples: ["do I need to bring something?", "what shall I wear?", "what can I bring?"]}
attendance: {form: asks, examples: ["are you going?", "will you be there?", "are you going to it?"]}
feelings: {form: asks, examples: ["how do you feel about that?", "is it painful?", "did you enjoy it?", "do you miss that?", "was it hard?", "were you scared?", "do you like it?", "what was it like?", "how is that going?"]}
