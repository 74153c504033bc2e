map: ../../maps/saltwick.tmx
personas: ../../personas/saltwick
start: 2019-09-19 07:00
events:
  - at: "07:00"
    to: Linnea Strand
    whisper: You are organising a birthday picnic. It starts at 5 pm tomorrow on the green.
  - at: "07:00"
    to: Emeka Dunmore
    whisper: Noor is getting married.
