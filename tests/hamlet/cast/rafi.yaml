name: Rafi Stone
pronouns: he
traits: friendly
home: Gull Loft
job: painter
knows:
  Pia Birch: a close friend
