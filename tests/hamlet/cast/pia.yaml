name: Pia Birch
age: 24
pronouns: she
traits: [lively, curious]
home: Birch House
likes: [reading, drinking coffee]
knows:
  Otto Birch: her father
  Nell Baker: a close friend
  Rafi Stone: a close friend
memories:
  - Pia swam across the bay last summer.
