map: ../../maps/saltwick.tmx
personas: ../../personas/saltwick
start: 2019-09-19 07:00
events:
  - at: "07:00"
    to: Kit Isbister
    whisper: You're throwing a ceilidh at the inn on Friday evening at seven.
  - at: "07:00"
    to: Hester Quill
    whisper: You found a chest of gold coins under the lighthouse.
