# Model-labelled cues for the stories in the real-data folder: {word number: label}.
# Words are runs of letters, counted from 0 through the whole file.
# A word has a label where, in its sense there, it names that label's meaning or a kind of it.
# Negated words and titles have none. `beast` is a fierce or hunting animal.

# Labelled before the word lists were written, and then used to tune them.
tuning:
  the_fox_and_the_crow.txt: {
    10: beast, 18: tree, 20: look, 25: eat, 27: look, 29: bird,
    35: tree, 44: bird, 46: beast, 49: look, 59: stop, 63: look,
    68: bird, 76: bird, 83: think, 86: beast, 91: eat, 94: eat,
    97: run, 103: tree, 107: bird, 111: look, 115: shout, 116: wave,
    121: bird, 128: look, 130: beast, 136: bird, 154: speak, 156: beast,
    159: bird, 168: bird, 172: bird, 189: sing, 192: sing, 201: bird,
    203: listen, 209: bird, 217: eat, 227: bird, 232: bird, 235: speak,
    238: bird, 241: fall, 247: beast, 251: bow, 253: speak, 255: beast,
    259: walk, 286: listen,
  }
  the_hare_and_the_tortoise.txt: {
    9: laugh, 25: speak, 28: laugh, 29: laugh, 30: yes, 31: speak,
    41: think, 44: run, 47: run, 55: laugh, 58: think, 60: run,
    62: run, 74: yes, 77: beast, 80: yes, 91: run, 118: run,
    131: sleep, 157: sleep, 161: sleep, 182: run, 195: run,
  }
  the_lion_and_the_mouse.txt: {
    6: beast, 8: sleep, 11: tree, 13: big, 20: afraid, 21: small,
    23: come, 30: afraid, 36: run, 39: beast, 45: sleep, 47: beast,
    50: big, 52: angry, 55: small, 62: beg, 66: beg, 79: beast,
    82: laugh, 84: think, 111: tree, 113: beast, 131: tree, 134: angry,
    135: beast, 145: beast, 150: run, 155: big, 161: eat, 169: beast,
    173: laugh, 176: speak, 181: speak, 186: look, 194: beast,
  }
  the_shepherd_boy_and_the_wolf.txt: {
    17: tree, 41: speak, 44: beast, 57: look, 63: tree, 65: think,
    72: look, 74: beast, 76: think, 86: speak, 89: shout, 94: beast,
    95: hit, 118: beast, 120: run, 124: shout, 131: beast, 132: beast,
    139: listen, 141: shout, 142: fall, 146: run, 149: happy, 165: laugh,
    182: shout, 183: beast, 184: beast, 188: run, 195: laugh, 203: sun,
    208: tree, 219: beast, 222: jump, 227: fall, 232: afraid, 235: run,
    239: shout, 240: beast, 241: beast, 246: listen, 248: shout, 266: speak,
    268: beast, 284: tree, 292: speak,
  }
  the_north_wind_and_the_sun.txt: {
    8: wind, 11: sun, 14: angry, 25: angry, 43: yes, 44: speak,
    46: sun, 61: yes, 62: angry, 65: wind, 72: wind, 73: wind,
    80: wind, 82: wind, 106: wind, 107: wind, 117: wind, 119: angry,
    132: sun, 135: sun, 154: wind, 169: sun, 178: take, 203: sun,
    213: tree,
  }
