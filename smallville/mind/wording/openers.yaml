# How a small model's part of a line begins. Left to start a sentence itself, it wanders off and makes things up.
# A key of phrases.yaml here lets the model stand in for that phrase; the other keys add a sentence to a line.
acknowledge:
  plain: [That sounds, I hope you enjoy, That must be quite]
  curt: [I suppose that's fairly, That sounds rather]
interested:
  plain: [That sounds, That's quite, That must be quite]
  curt: [I suppose that's fairly, That sounds rather]
pleased:
  plain: [That's very, That sounds, What a, How]
  curt: [I suppose that's fairly]
amazed:
  plain: [How, What a, That sounds like, That's very]
  curt: [I suppose that's fairly, That sounds like]
encourage:
  plain: [I hope you, I'm sure you'll, That would be, That sounds like]
  curt: [That won't be, I doubt it will be]
pity: {plain: [That must be, I hope it, That's a real], curt: [That's too]}
alarmed: {plain: [I hope nobody, That sounds, That could have been]}
glad of yes: {plain: [I'm so glad you can, It will be, It'll be good to], curt: [Make sure you]}
sorry for no: {plain: [Maybe next, That's a real], curt: ["Fine, it's your"]}
retort: {plain: [I still think it's, "Well, I'm only"]}
no news: {plain: [It's been a quiet, "Not much, it's been"]}
bye back:
  plain: [Enjoy your, Have a, See you, It was good to see, I hope you have]
  curt: [See you, Have a]
after greeting:
  plain: [It's good to see, It's a, What a nice]
  curt: [It's a]
after own news:
  plain: [It makes me feel quite, I hope it, I find it rather]
  curt: [I find it rather, I suppose it's fairly]
after hearsay:
  plain: [I think that's very, It sounds, I must say it's quite, I find that rather]
  curt: [I find that rather, It sounds]
after day:
  plain: [It helps me, It keeps me, It's a good way to]
  curt: [It keeps me]
after yes: {plain: [It sounds like, It will be such, It should be very], curt: [It had better be]}
after no: {plain: [I hope it goes, I hope you have], curt: [I prefer]}
after verdict: {plain: [I think it's very, To me it's very]}
before bye:
  plain: [It was good to see, It's always nice to see, Thanks for the, I enjoyed our]
  curt: [I don't have time to, I'm too busy to]
# To a person. These speak to the listener, or take the fact's mood, so that no ending can go against character.
# Small talk has its own, in smalltalk.yaml.
after fact: &informing
  plain: [I hope that's, Thanks for, I hope you find that, I hope that makes things, Thank you for being so, I trust that's]
  warm: [I do hope that's, Thank you so much for, I hope you find that, It's lovely of you to be so, I hope that makes things]
  curt: [I trust that's, That should be, That ought to be, I hope that's, That should make things]
  shy: [I hope that's, Thank you for being so, I hope that was, I hope I'm being, Thanks for]
after glad fact:
  plain: [I think it's really very, It makes me very, That's a happy, It's good news and I'm very, I'm glad to say it's]
  curt: [I suppose it's fairly, I'll admit I'm fairly, That's a decent, It's good enough for, I trust that's]
after sad fact:
  plain: [It's a bit of a, It's a real, I'm sorry to say it's rather, I hope things get, "Sadly, it's rather"]
  curt: [It's a bit of a, It's too, It's a real, Things could be, I'm sorry to say it's rather]
after self: &confiding
  plain: [Thanks for, It's nice of you to be so, I hope your day is, It's good to have a, Thank you for being so]
  warm: [Thank you so much for, It's lovely of you to be so, I do hope your day is, It's lovely to have a, I hope you're having a]
  curt: [I trust that's, That should be, That ought to be, I hope that's, That will have to be]
  shy: [Thanks for, It's kind of you to be so, I hope that's, Thank you for being so, I hope your day is]
after person: *informing
after unknown:
  plain: [I wish I could be more, Thanks anyway for, I hope you have better, I hope that's not too, Somebody else might be more]
  warm: [I do wish I could be more, Thank you anyway for, I hope you have better, I hope you're not too, Somebody else might be more]
  curt: [That's all I can, Try somebody, That will have to be, You may have better, Somebody else might be more]
  shy: [Sorry I can't be more, I wish I could be more, I hope that's not too, I hope you're not too, Somebody else might be more]
after answer: *confiding
# A thought on noticing something, by the response.
to deal: {plain: ["I had better see to that, it looks very"]}
to avoid: {plain: ["I had better keep away, it looks very"]}
to ignore: {plain: [That looks]}
