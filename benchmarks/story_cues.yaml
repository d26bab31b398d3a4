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
    9: laugh, 25: speak, 28: laugh, 29: laugh, 30: "yes", 31: speak,
    41: think, 44: run, 47: run, 55: laugh, 58: think, 60: run,
    62: run, 74: "yes", 77: beast, 80: "yes", 91: run, 118: run,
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
    8: wind, 11: sun, 14: angry, 25: angry, 43: "yes", 44: speak,
    46: sun, 61: "yes", 62: angry, 65: wind, 72: wind, 73: wind,
    80: wind, 82: wind, 106: wind, 107: wind, 117: wind, 119: angry,
    132: sun, 135: sun, 154: wind, 169: sun, 178: take, 203: sun,
    213: tree,
  }

# Labelled after the first word lists were written, scored once, and then used to tune them too.
later_tuning:
  the_eagle_and_the_jackdaw.txt: {
    6: bird, 7: fly, 11: bird, 12: take, 17: bird, 25: bird,
    27: bird, 28: look, 39: think, 43: big, 51: bird, 59: bird,
    65: come, 73: big, 119: look, 121: fly, 122: bird, 126: think,
    130: run, 133: take, 135: bird, 139: bird, 143: give, 145: bird,
    151: laugh, 152: bird, 156: speak, 157: laugh, 167: bird, 174: speak,
    178: speak, 182: bird, 187: proud,
  }
  the_fox_and_the_grapes.txt: {
    6: beast, 9: look, 23: tree, 26: tree, 37: beast, 43: look,
    53: tree, 56: beast, 59: jump, 66: jump, 76: walk, 84: run,
    85: jump, 107: look, 119: speak, 142: walk, 145: proud,
  }
  the_dog_and_the_sparrow.txt: {
    8: beast, 25: eat, 36: run, 43: run, 47: sad, 49: sad,
    57: bird, 59: speak, 66: sad, 70: speak, 72: beast, 77: eat,
    87: speak, 89: bird, 90: come, 105: eat, 124: bird, 125: speak,
    128: beast, 145: bird, 153: look, 158: look, 162: look, 184: fall,
    187: beast, 188: take, 192: run, 202: eat, 207: speak, 209: bird,
    219: come, 236: beast, 238: eat, 242: bird, 243: speak, 261: speak,
    274: eat, 277: come, 281: speak, 283: bird, 312: fall, 317: beast,
    338: eat, 340: bird, 341: speak, 349: "yes", 350: speak, 358: walk,
    388: beast, 389: speak, 394: sleep, 401: sleep, 403: "yes", 404: speak,
    406: bird, 418: tree, 421: beast, 431: sleep, 434: sleep, 436: come,
    455: bird, 456: look, 477: beast, 485: shout, 487: stop, 488: stop,
    502: angry, 527: beast, 537: shout, 539: bird, 549: beast, 554: speak,
    571: speak, 585: bird, 586: walk, 622: look, 625: look, 642: shout,
    648: speak, 650: bird, 671: hit, 675: look, 685: hit, 688: bird,
    695: fly, 699: hit, 700: fall, 720: shout, 726: speak, 728: bird,
    742: walk, 768: look, 772: shout, 774: sad, 781: bird, 782: speak,
    803: run, 806: hit, 816: fly, 819: hit, 836: speak, 842: speak,
    844: bird, 860: angry, 862: angry, 874: hit, 878: bird, 890: sad,
    891: sad, 896: shout, 902: speak, 904: bird, 907: fly, 938: angry,
    940: angry, 941: sad, 942: speak, 964: sad, 966: speak, 971: bird,
    973: come, 984: bird, 1003: eat, 1011: run, 1016: look, 1019: bird,
    1024: eat, 1030: bird, 1041: shout, 1046: look, 1058: speak, 1060: bird,
    1072: fly, 1075: look, 1103: angry, 1105: angry, 1112: bird, 1121: shout,
    1133: jump, 1137: angry, 1138: take, 1146: bird, 1157: bird, 1159: jump,
    1167: shout, 1178: angry, 1182: angry, 1184: hit, 1200: bird, 1201: fly,
    1213: angry, 1233: bird, 1241: take, 1246: speak, 1253: "no", 1254: shout,
    1273: eat, 1277: bird, 1280: fly, 1288: shout, 1306: give, 1312: shout,
    1314: hit, 1317: bird, 1327: hit, 1334: hit, 1343: fall, 1348: bird,
    1349: fly, 1354: bird,
  }
  peter_rabbit.txt: {
    148: small, 175: big, 177: tree, 181: speak, 224: run, 240: take,
    250: tree, 275: small, 282: take, 290: run, 307: eat, 317: eat,
    328: look, 363: jump, 366: run, 369: wave, 373: shout, 375: stop,
    383: afraid, 385: run, 420: run, 430: think, 452: big, 477: big,
    478: cry, 481: cry, 483: listen, 487: bird, 489: fly, 496: beg,
    503: come, 533: run, 539: jump, 551: hide, 560: water, 576: shrug,
    577: hide, 589: look, 615: jump, 627: small, 636: run, 656: afraid,
    658: afraid, 665: shrug, 686: walk, 695: look, 719: small, 728: run,
    745: tree, 747: speak, 759: big, 771: "no", 779: cry, 797: shrug,
    800: come, 803: water, 809: water, 815: look, 841: think, 853: listen,
    859: small, 872: surprised, 878: listen, 891: run, 894: tree, 901: come,
    909: look, 915: look, 943: run, 958: tree, 961: look, 985: tree,
    996: small, 1006: afraid, 1008: bird, 1012: run, 1023: big, 1025: tree,
    1029: sleep, 1032: fall, 1056: think, 1068: small, 1084: sad, 1086: speak,
    1101: sleep, 1109: give, 1123: sleep, 1140: eat,
  }

# Fables in aesop_latin1.txt, with words counted from each one's title. The lists were tuned on
# these, and on the fables before them.
book_tuning:
  THE EAGLE AND THE KITE: {
    6: bird, 11: tree, 14: big, 15: tree, 19: sad, 24: bird,
    26: bird, 27: look, 34: sad, 35: speak, 37: bird, 43: speak,
    45: bird, 62: take, 64: speak, 66: bird, 78: think, 84: speak,
    86: bird, 89: "yes", 91: speak, 93: bird, 110: bird, 113: bird,
    119: bird, 121: bird, 122: "yes", 124: bird, 132: bird, 133: fly,
    139: eat, 151: small, 156: bird, 158: speak, 160: speak, 162: bird,
    171: speak, 175: speak, 177: bird, 182: love,
  }
  THE STAG, THE SHEEP, AND THE WOLF: {
    11: come, 16: speak, 19: give, 33: run, 48: speak, 59: "yes",
    60: "yes", 61: speak, 66: beast, 74: beast, 75: shout, 78: angry,
    81: think, 92: beast, 94: take, 99: run, 122: take, 129: take,
  }
  THE ANIMALS AND THE PLAGUE: {
    15: beast, 44: bird, 47: beast, 49: eat, 57: beast, 59: eat,
    63: beast, 64: think, 72: beast, 79: speak, 107: give, 110: shrug,
    137: eat, 148: eat, 155: speak, 160: eat, 182: think, 198: think,
    209: speak, 211: beast, 222: eat, 228: "no", 229: "no", 239: eat,
    266: beast, 269: beast, 274: beast, 276: beast, 278: beast, 283: beast,
    284: speak, 311: think, 313: speak, 338: eat, 344: eat, 359: big,
    360: shout, 363: beast, 385: eat, 410: beast,
  }
  THE SHEPHERD AND THE LION: {
    21: angry, 26: proud, 27: speak, 31: take, 44: beast, 65: beast,
    87: give, 97: look, 113: big, 120: big, 121: beast, 122: walk,
    129: afraid, 132: fall, 136: sad, 141: shrug, 145: speak, 151: give,
    182: look,
  }
  THE DOG AND HIS REFLECTION: {
    6: beast, 16: run, 36: look, 39: look, 45: water, 54: beast,
    55: think, 57: look, 60: beast, 65: big, 72: stop, 74: think,
    85: fall, 89: jump, 92: beast, 95: water, 100: water, 119: sad,
    120: think, 129: think, 133: beast,
  }
  THE BEES AND WASPS, AND THE HORNET: {
    17: tree, 21: speak, 40: angry, 57: hit, 66: "yes", 71: think,
    91: tree, 99: speak, 103: look, 105: bird, 113: tree, 115: sing,
    163: think, 176: big, 200: speak, 206: speak, 250: look, 287: speak,
  }
  THE LARK AND HER YOUNG ONES: {
    7: bird, 10: bird, 25: big, 29: bird, 42: wave, 45: wind,
    51: come, 62: speak, 80: bird, 83: bird, 88: afraid, 104: bird,
    108: come, 112: bird, 115: eat, 119: speak, 124: listen, 130: speak,
    133: bird, 137: speak, 174: wind, 189: bird, 199: speak, 229: bird,
    230: speak, 236: listen, 240: speak, 251: think, 278: fly, 283: bird,
    288: sun, 305: bird,
  }
  THE CAT AND THE OLD RAT: {
    27: afraid, 30: eat, 42: beast, 47: jump, 71: take, 107: look,
    110: look, 116: think, 129: afraid, 147: happy, 150: happy, 171: surprised,
    197: eat, 235: come, 254: beast, 299: shout,
  }

# The book's last fables. They were labelled without seeing their cues, and never tuned on.
held_out:
  THE ASS AND ITS SHADOW: {
    30: walk, 38: point, 51: sun, 66: think, 68: stop, 113: walk,
    128: angry, 132: speak, 149: hit, 154: hit, 157: run, 162: angry,
  }
  THE MILLER, HIS SON, AND THE ASS: {
    40: think, 59: walk, 65: laugh, 71: shout, 74: walk, 104: laugh,
    108: speak, 136: shout, 192: look, 197: shout, 211: walk, 217: angry,
    223: speak, 241: shout, 255: shout, 263: beast, 295: speak, 317: shout,
    321: come, 331: big, 335: run, 341: look, 357: come, 360: point,
    364: laugh, 366: shout, 371: hit, 393: fall, 396: water, 403: sad,
  }
  THE ANT AND THE DOVE: {
    6: bird, 7: look, 10: fall, 13: water, 27: bird, 28: fall,
    58: look, 66: bird, 95: surprised, 96: bird, 97: fly, 103: tree,
  }
  THE MAN AND THE SATYR: {
    16: tree, 47: walk, 51: look, 54: wind, 63: speak, 72: speak,
    98: happy, 100: happy, 102: eat, 109: surprised, 114: wind, 126: speak,
    131: speak, 136: jump, 146: wave, 148: speak, 151: look, 156: wind,
    172: speak,
  }
  THE WOLF, THE KID, AND THE GOAT: {
    26: small, 39: speak, 63: beast, 71: beast, 73: hide, 76: listen,
    81: speak, 94: run, 99: hit, 103: beast, 108: speak, 110: beast,
    121: look, 129: look, 147: speak, 164: beast, 170: beast, 176: eat,
    180: come, 187: speak, 192: look, 194: beast, 199: tree,
  }
  THE SWALLOW AND THE CROW: {
    6: bird, 9: bird, 12: angry, 17: bird, 18: speak, 20: bird,
    22: look, 28: bird, 46: proud, 48: bird, 55: speak, 57: bird,
    75: happy,
  }
  JUPITER AND THE MONKEY: {
    12: beast, 15: tree, 24: proud, 41: proud, 53: think, 58: laugh,
    61: beast, 62: look, 70: small, 72: laugh, 76: speak, 99: love,
    104: love,
  }
  THE LION, THE ASS, AND THE FOX: {
    8: beast, 13: beast, 19: take, 21: big, 28: speak, 38: give,
    44: beast, 50: beast, 55: angry, 64: big, 80: beast, 85: shout,
    86: angry, 88: beast, 102: big, 107: take, 110: small, 134: beast,
    149: speak, 158: speak, 160: beast,
  }
  THE LION'S SHARE: {
    9: beast, 11: beast, 13: beast, 16: beast, 17: "yes", 22: give,
    32: beast, 33: run, 39: shout, 50: beast, 58: eat, 77: speak,
    81: beast, 86: beast, 91: beast, 95: beast, 98: beast, 116: beast,
    118: speak, 155: angry, 175: angry, 178: beast, 185: speak,
  }
  THE MOLE AND HIS MOTHER: {
    6: small, 9: speak, 16: speak, 26: look, 36: proud, 51: speak,
    54: speak, 59: small, 61: look, 86: proud,
  }
  THE HARE AND HIS EARS: {
    6: beast, 20: eat, 24: angry, 26: think, 29: beast, 35: eat,
    53: eat, 59: beast, 73: afraid, 76: beast, 115: sleep, 117: sleep,
    120: afraid, 121: beast, 125: come, 134: sun, 137: look, 149: afraid,
    152: wave, 156: shout, 174: speak, 184: hit, 194: hit,
  }
  THE WOLVES AND THE SHEEP: {
    8: beast, 9: hide, 16: beast, 27: eat, 34: beast, 35: think,
    52: speak, 59: beast, 95: beast, 104: beast, 108: eat,
  }
  THE ASS IN THE LION'S SKIN: {
    11: beast, 17: tree, 27: laugh, 30: hide, 33: tree, 35: run,
    37: surprised, 40: beast, 46: run, 53: look, 60: happy, 62: look,
    64: beast, 65: run, 75: beast, 85: happy, 92: beast, 94: run,
    98: stop, 104: listen, 107: come, 111: speak, 114: laugh, 125: afraid,
  }
  THE FISHERMAN AND THE LITTLE FISH: {
    15: take, 27: small, 41: small, 43: speak, 44: beg, 52: small,
    65: big, 73: eat, 90: speak, 96: small, 108: small, 115: big,
  }
