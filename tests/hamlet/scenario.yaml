# A town made from the documented formats alone: no art, and hardly a property on its map.
map: hamlet.tmx
personas: cast
start: 2024-05-06 08:00
