# The columns, rows and colours of the sheets. Written by `python -m art.residents`.
columns: [stand down, stride down, return down, sit down, stand up, stride up, return up, sit up, stand right, stride right,
  return right, sit right, stand left, stride left, return left, sit left, lie down]
rows:
  head: [head]
  bottom: [trousers, shorts, skirt]
  top: [tshirt, shirt, jumper, striped, hoodie, cardigan, coat, apron, dress, dungarees, waistcoat]
  hair: [bald, balding, cropped, short, parted, spiky, shaggy, curly, afro, bob, long, bun, ponytail, braids, headscarf, headwrap]
  accessory: [scarf, beard, moustache, earrings, glasses, headband, flower, headphones, cap, beanie, beret, sunhat, captain]
  bedding: [bedding]
effects: [fire, smoke, water, sparks, mess]
outline: '#2a2139'
eraser: '#ff00ff'
stand_ins:
  skin: ['#c08060', '#e0a080', '#ffc0a0', '#ff8080', '#a04040']
  hair_colour: ['#604000', '#906000', '#c08000']
  top_colour: ['#006000', '#009000', '#00c000']
  accent_colour: ['#800000', '#c00000', '#ff0000']
  bottom_colour: ['#000080', '#0000c0', '#0000ff']
ramps:
  skin:
    pale: ['#e8b49c', '#fcdfc4', '#fff0dc', '#f8b4a8', '#d8867c']
    fair: ['#dca07a', '#f8cfa8', '#ffe4c4', '#f4a48c', '#cc7868']
    olive: ['#c08c60', '#e2b482', '#f0cc9c', '#e09874', '#b46850']
    tan: ['#b4744c', '#d89a68', '#e8b484', '#dc7c60', '#a45844']
    brown: ['#8a5640', '#b47a50', '#c89464', '#bc6450', '#804038']
    dark: ['#68402f', '#8c5a3c', '#a4704c', '#9c5044', '#582c30']
  hair_colour:
    black: ['#302840', '#433a54', '#686284']
    brown: ['#4d3038', '#6a4238', '#8e6044']
    chestnut: ['#754838', '#9e6640', '#c48c54']
    auburn: ['#6e2a42', '#9c4438', '#c46844']
    ginger: ['#a84c2c', '#d87834', '#f0a450']
    blonde: ['#c48c44', '#ecc464', '#fdeb9a']
    grey: ['#625f7a', '#8b8a9f', '#b5b6c2']
    white: ['#a4a4b8', '#dcdee0', '#fffaf0']
    pink: ['#b0527c', '#e088a4', '#f8c2c8']
    teal: ['#2c6470', '#45948e', '#7cbfa8']
    purple: ['#54387a', '#8460a8', '#b89ad0']
  top_colour: &id001
    red: ['#a63c48', '#d65a50', '#ee8c70']
    wine: ['#6e2a42', '#a63c48', '#d65a50']
    orange: ['#c0682e', '#e89a3a', '#f6c850']
    yellow: ['#e89a3a', '#f6c850', '#fdeb9a']
    green: ['#2f6b48', '#4a8c4a', '#6aa84f']
    teal: ['#2c6470', '#45948e', '#7cbfa8']
    blue: ['#3c68a4', '#5298c8', '#82c4e0']
    navy: ['#2e3f72', '#3c68a4', '#5298c8']
    purple: ['#54387a', '#8460a8', '#b89ad0']
    pink: ['#b0527c', '#e088a4', '#f8c2c8']
    brown: ['#4d3038', '#754838', '#9e6640']
    cream: ['#d6c1a0', '#f0e0bd', '#fffaf0']
    white: ['#b5b6c2', '#fffaf0', '#fffaf0']
    grey: ['#625f7a', '#8b8a9f', '#b5b6c2']
    black: ['#2a2139', '#433c56', '#625f7a']
  accent_colour: *id001
  bottom_colour: *id001
