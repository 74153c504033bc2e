# The default town: an ordinary Monday morning, and two whispers.
map: ../maps/smallville.tmx
personas: ../personas/smallville
start: 2023-02-13 07:00
events:
  - at: "07:00"
    to: Isabella Rodriguez
    whisper: You are hosting a Valentine's Day party at Hobbs Cafe on February 14th from 5 to 7 pm.
  - at: "07:00"
    to: Sam Moore
    whisper: You are running for mayor.
