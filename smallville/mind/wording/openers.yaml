# How a small model's part of a line begins. Left to start a sentence itself, it wanders off and makes things up.
# A key of phrases.yaml here lets the model stand in for that phrase; the other keys add a sentence to a line.
acknowledge:
  plain: [That sounds, I hope you enjoy, That must be]
  curt: [I suppose that's fairly, That sounds rather]
interested:
  plain: [That sounds, That's quite, What a, I find that rather]
  curt: [I suppose that's fairly, That sounds rather]
pleased:
  plain: [That's, That sounds, What a, I'm glad that]
  curt: [I suppose that's fairly]
amazed:
  plain: [That's, What a, That sounds like, That should be]
  curt: [I suppose that's fairly, That sounds like]
encourage:
  plain: [I hope you, I'm sure you'll, That would be, That sounds like]
  curt: [That won't be, I doubt it will be]
pity: {plain: [That must be, I hope it, "I'm sorry, that's"], curt: [That's too]}
alarmed: {plain: [I hope nobody, That sounds, That could have been]}
glad of yes: {plain: [I'm so glad you, It will be, It'll be good to], curt: [Make sure you]}
sorry for no: {plain: [Maybe next, "That's a pity, but"], curt: ["Fine, it's your"]}
retort: {plain: [I still think it's, "Well, I'm only"]}
no news: {plain: [It's been a quiet, "Not much, it's been"]}
bye back:
  plain: [Enjoy your, Have a, See you, It was nice to, I hope you have]
  curt: [See you, Have a]
after greeting:
  plain: [You look, It's good to see, It's a, What a nice]
  curt: [You look, It's a]
after own news:
  plain: [It makes me feel quite, I hope it, I find it rather]
  curt: [I find it rather, I suppose it's fairly]
after hearsay:
  plain: [I think that's very, It sounds, I must say it's quite, I find that rather]
  curt: [I find that rather, It sounds]
after day:
  plain: [It helps me, I find it rather, It keeps me, It's a good way to]
  curt: [It keeps me, It's better than]
after yes: {plain: [It sounds like, It will be, It should be], curt: [It had better be]}
after no: {plain: [I hope it goes, I hope you have], curt: [I prefer]}
after verdict: {plain: [I think it's very, To me it's very]}
before bye:
  plain: [It was good to, It's always nice to, Thanks for the, I enjoyed our]
  curt: [I don't have time to, I'm too busy to]
after fact: {plain: [I think it's very, I find it rather, It makes me feel quite, I must say it's quite], curt: [I suppose it's fairly, I find it rather]}
after self: {plain: [I enjoy, What I like most is, Most days I], curt: [I don't care for, I prefer]}
after person: {plain: [I'd call that, I suppose I'm, It's good to know]}
after unknown: {plain: [I've been too busy with my, Maybe you should ask, I wish I could], curt: [Go and ask, I only care about my]}
greeting: {plain: ["Hello, it's nice to", "Hello there, what a", "Hello, you look"], curt: ["Hello, I'm rather busy"]}
insult: {plain: [That's not a very, I don't appreciate, There's no need to], curt: [I don't care what, You can keep your]}
compliment: {plain: ["Thank you, that's", "Thank you, I try to", That makes me], curt: [I don't need]}
laughter: {plain: ["Ha, that's", You have a], curt: [That's not very]}
thanks: {plain: ["You're welcome, it's", It was my]}
apology: {plain: ["That's all right, we all", "Don't worry, it's"]}
farewell: {plain: ["Goodbye, and enjoy your", "Goodbye, it was nice to"], curt: ["Goodbye, and don't"]}
weather: {plain: [I like it best when it's, It's good weather for]}
agreement: {plain: [I'm glad you, It's nice to], curt: [I should hope]}
trouble: {plain: ["I'm sorry to hear that, maybe you should", That sounds], curt: [You should try to]}
advice: {plain: [If I were you I would, I always find it helps to]}
nothing more: {plain: [I just think it's, All I can say is that it's]}
musing: {plain: ["For me, it all comes down to", "I think that what matters most is"]}
after joke: {plain: [I never was any good at, I'm better at]}
# A thought on noticing something, by the response.
to deal: {plain: [I had better]}
to avoid: {plain: [I had better stay]}
to ignore: {plain: [That looks]}
