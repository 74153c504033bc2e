map: ../../maps/saltwick.tmx
personas: ../../personas/saltwick
start: 2019-09-19 07:00
events:
  - at: "07:00"
    to: Morag Isbister
    whisper: Tomorrow at half past five you are holding a protest in the square.
  - at: "07:00"
    to: Inés Barreiro
    whisper: You have decided to leave the island for good.
