# Animals.
format: 1
motions:
  lion_mane:
    labels: [lion]
    description: It shakes out a great mane, and roars with its claws up.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.22, 0.24], palm: forward, fingers: open}, look: slightly down}
      - {time: 0.4, both_hands: [0.06, 0.3, 0.14], look: slightly left}
      - {time: 0.75, both_hands: [0.12, 0.26, 0.06], look: slightly right}
      - {time: 1.3, both_hands: {at: [0.22, 0.2, 0.12], fingers: relaxed}, look: far up, lean: forward}
      - {time: 1.6, both_hands: [0.22, 0.2, 0.13]}
  lion_pounce:
    labels: [lion]
    description: It crouches with its claws drawn back, and springs with a roar.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.2, -0.04], palm: forward, fingers: relaxed}, lean: far forward, look: up}
      - {time: 0.65, both_hands: {at: [0.14, 0.28, 0.22], fingers: open}, lean: back, look: far up}
      - {time: 1.2, both_hands: {at: [0.26, 0.22, 0.1], fingers: relaxed}, lean: forward, look: up slightly right}
      - {time: 1.5, look: up slightly left, both_hands: [0.26, 0.22, 0.09]}
  beast_loom:
    labels: [beast]
    description: It rears up with its claws high, and looms forward.
    stroke: 0.52
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.22, 0.04], palm: forward, fingers: closed}, look: slightly down}
      - {time: 0.52, both_hands: {at: [0.08, 0.28, 0.28], fingers: relaxed}, lean: back, look: up}
      - {time: 1.12, both_hands: [0.2, 0.26, 0.22], lean: far forward, look: up}
      - {time: 1.52, both_hands: [0.21, 0.26, 0.21], lean: far forward left}
  beast_lunge:
    labels: [beast]
    description: It lunges with both claws out.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.26, 0.1], palm: forward, fingers: relaxed}, lean: slightly back}
      - {time: 0.45, both_hands: [0.24, 0.24, 0.12], lean: far forward, look: up}
      - {time: 1.1, both_hands: [0.22, 0.26, 0.14], lean: forward slightly left}
  crocodile_snap:
    labels: [crocodile]
    description: The arms gape to one side like long jaws, and snap twice.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.08, 0.27], palm: down, fingers: open}, left_hand: {at: [0.22, 0.06, -0.22], palm: up, fingers: open}, lean: slightly back}
      - {time: 0.45, right_hand: [0.31, 0.05, 0.04], left_hand: [0.31, 0.05, -0.07], lean: slightly forward}
      - {time: 0.95, right_hand: [0.19, 0.08, 0.28], left_hand: [0.21, 0.06, -0.23]}
      - {time: 1.4, right_hand: [0.31, 0.05, 0.04], left_hand: [0.31, 0.05, -0.07], lean: forward}
  crocodile_snap_mirrored:
    variant_of: crocodile_snap
    mirror: true
    description: The arms gape to the other side like long jaws, and snap twice.
  chicken_wings:
    labels: [chicken]
    description: With its fists at its armpits, it flaps its elbows and clucks.
    stroke: 0.39
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.14, -0.04], palm: down, fingers: closed, elbow: down out}, look: slightly up}
      - {time: 0.39, both_hands: {at: [0.14, 0.14, -0.02], elbow: out}, look: down, lean: slightly forward}
      - {time: 0.79, both_hands: {at: [0.14, 0.14, -0.04], elbow: down out}, look: slightly up}
      - {time: 1.18, both_hands: {at: [0.14, 0.14, -0.02], elbow: out}, look: down}
      - {time: 1.58, both_hands: {at: [0.14, 0.14, -0.04], elbow: down out}, look: up, lean: upright}
  chicken_strut:
    labels: [chicken]
    description: With its wings tucked up, it struts and jerks its head.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.2, -0.1], palm: back, fingers: closed, elbow: out}, look: slightly up}
      - {time: 0.35, lean: far forward, look: slightly down}
      - {time: 0.75, lean: slightly forward left, look: slightly up left}
      - {time: 1.15, lean: far forward, look: slightly down}
      - {time: 1.47, lean: slightly forward right, look: slightly up right}
  dog_paws:
    labels: [dog]
    description: It sits up with two paws dangling, and tips its head.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.1], palm: down, fingers: relaxed}}
      - {time: 0.45, both_hands: {at: [0.23, 0.1, 0.04], palm: down, elbow: down}, lean: left, look: slightly up}
      - {time: 0.85, both_hands: {at: [0.23, 0.1, 0], elbow: down}}
      - {time: 1.25, both_hands: {at: [0.23, 0.1, 0.04], elbow: down}, lean: slightly right}
  dog_pat:
    labels: [dog]
    description: It bends, and pats a dog at its side.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.3, -0.1], palm: down, fingers: open}, left_hand: {at: hip, fingers: closed}, look: down right}
      - {time: 0.35, until: 1.31, times: 2, right_hand: {at: [0.16, 0.34, -0.18], shake: [0, 0, 0.03]}, lean: forward right, look: far down right}
  dog_ears:
    labels: [dog]
    description: Its hands hang beside its head as floppy ears, and it barks.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.24, 0.12], palm: forward, fingers: relaxed}}
      - {time: 0.5, both_hands: ear, lean: forward, look: up}
      - {time: 0.85, lean: slightly forward, look: ahead}
      - {time: 1.2, lean: forward, look: up}
  cat_wash_mirrored:
    variant_of: cat_wash
    mirror: true
    description: It licks its other paw, and wipes it over its ear.
  cat_wash:
    labels: [cat]
    description: It licks a paw, and wipes it over its ear.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.06, 0.04], palm: down, fingers: closed}, left_hand: {at: [0.18, 0.14, -0.12], palm: down, fingers: closed}, look: down slightly right}
      - {time: 0.3, look: slightly up}
      - {time: 0.55, right_hand: [0.19, 0.06, 0.05], look: slightly down}
      - {time: 1.08, right_hand: [0.06, 0.21, 0.22], lean: slightly right}
      - {time: 1.59, right_hand: [0.17, 0.13, 0.08], look: slightly right}
  cat_paw:
    labels: [cat]
    description: It bats at something with one curled paw and then the other.
    stroke: 0.39
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.17, 0.08], palm: forward, fingers: closed}, look: slightly up}
      - {time: 0.39, right_hand: [0.26, 0.18, 0.16], left_hand: [0.17, 0.17, 0.06], lean: slightly left}
      - {time: 0.79, right_hand: [0.17, 0.17, 0.06], left_hand: [0.26, 0.18, 0.16], lean: slightly right}
      - {time: 1.19, right_hand: [0.26, 0.18, 0.14], left_hand: [0.17, 0.17, 0.06], lean: slightly left}
      - {time: 1.54, both_hands: [0.17, 0.17, 0.09], lean: upright}
  elephant_trunk:
    labels: [elephant]
    description: One hand holds the nose, and the other arm swings up as a trunk.
    stroke: 0.75
    keys:
      - {time: 0, left_hand: {at: nose, fingers: closed}, right_hand: {at: [0.28, 0.06, -0.18], palm: down, fingers: relaxed}, look: down, lean: forward}
      - {time: 0.75, right_hand: {at: [0.22, 0.16, 0.27], fingers: open}, look: up, lean: back}
      - {time: 1.2, right_hand: [0.19, 0.18, 0.28]}
  elephant_trunk_mirrored:
    variant_of: elephant_trunk
    mirror: true
    description: The other arm swings up as a trunk.
  elephant_ears:
    labels: [elephant]
    description: Both hands flap as huge ears, as it sways heavily.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.06, 0.28, 0.12], palm: forward, fingers: open}, lean: slightly forward}
      - {time: 0.5, both_hands: {at: ear, by: [0, 0.05, -0.02]}, lean: forward left}
      - {time: 0.9, both_hands: {at: ear, by: [0.07, 0.03, -0.02]}}
      - {time: 1.4, both_hands: {at: ear, by: [0, 0.05, -0.02]}, lean: forward right}
  monkey_armpits:
    labels: [monkey]
    description: With its elbows out, it scratches under both arms and sways.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.06, 0.22, -0.16], palm: in, fingers: relaxed, elbow: out}, lean: slightly left}
      - {time: 0.3, until: 1.97, times: 2.5, both_hands: {at: [0.08, 0.21, -0.13], shake: [0, 0, 0.025], elbow: out, alternate: true}, lean: left, look: slightly up}
      - {time: 1.45, lean: right}
      - {time: 2.07, lean: slightly left}
  monkey_scratch:
    labels: [monkey]
    description: One hand scratches its head and the other its ribs.
    stroke: 0.33
    keys:
      - {time: 0, right_hand: {at: top_of_head, fingers: relaxed}, left_hand: {at: [0.08, 0.2, -0.15], palm: in, fingers: relaxed, elbow: out}, lean: slightly left}
      - {time: 0.33, until: 1.9, times: 2, right_hand: {at: top_of_head, shake: [0.025, 0, 0]}, left_hand: {at: [0.08, 0.2, -0.14], shake: [0, 0, 0.025], elbow: out}, lean: left}
      - {time: 2.1, lean: slightly right}
  monkey_chest:
    labels: [monkey]
    description: It beats its chest with both fists, like an ape.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, -0.04], palm: back, fingers: closed, elbow: out}, lean: slightly back}
      - {time: 0.25, until: 1.36, times: 2.5, both_hands: {at: [0.19, 0.1, -0.04], shake: [0.03, 0, 0], alternate: true, elbow: out}, look: slightly up}
  snake_cobra:
    labels: [snake]
    description: A forearm rears up like a cobra, sways, and strikes.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.16, 0.02], palm: forward, fingers: relaxed}, left_hand: {at: [0.19, 0.02, -0.15], palm: down}, look: slightly right}
      - {time: 0.45, right_hand: [0.16, 0.28, 0.16], lean: slightly right}
      - {time: 0.9, right_hand: [0.19, 0.12, 0.18], lean: slightly left}
      - {time: 1.25, right_hand: [0.15, 0.24, 0.18]}
      - {time: 1.65, right_hand: {at: [0.31, 0.2, 0.08], palm: down, fingers: closed}, lean: forward}
  snake_wind:
    labels: [snake]
    description: The right hand winds out to the side in waves.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.06, -0.08], palm: down, fingers: closed}, look: slightly down}
      - {time: 0.3, right_hand: [0.24, 0.15, 0.02]}
      - {time: 0.68, right_hand: [0.22, 0.24, -0.1], look: right}
      - {time: 1, right_hand: [0.18, 0.33, 0.02]}
      - {time: 1.33, right_hand: [0.13, 0.41, -0.08], look: far right}
  snake_wriggle:
    labels: [snake]
    description: The left arm wriggles out to the side, and the body wriggles with it.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.12, -0.04], palm: down, fingers: closed}, look: slightly left}
      - {time: 0.35, left_hand: [0.2, 0.24, 0.06], lean: slightly left}
      - {time: 0.82, left_hand: [0.17, 0.32, -0.08], lean: slightly right}
      - {time: 1.17, left_hand: [0.12, 0.41, 0.06], lean: left, look: far left}
      - {time: 1.5, left_hand: [0.08, 0.44, -0.04]}
  frog_leap:
    labels: [frog]
    description: It squats with its hands between its knees, and leaps with them splayed.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.1, -0.28], palm: back, fingers: open}, lean: far forward, look: far up}
      - {time: 0.65, both_hands: {at: [0.1, 0.36, 0.16], palm: forward, elbow: out}, lean: back, look: up}
      - {time: 1.4, both_hands: {at: [0.16, 0.1, -0.28], palm: back}, lean: far forward, look: far up}
  frog_croak:
    labels: [frog]
    description: With its splayed hands beside its head, it bobs and croaks.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.3, 0.1], palm: forward, fingers: open, elbow: out down}, look: ahead}
      - {time: 0.4, both_hands: [0.12, 0.28, 0.04], lean: forward, look: far up}
      - {time: 0.8, both_hands: [0.1, 0.31, 0.13], lean: upright, look: slightly up}
      - {time: 1.2, both_hands: [0.12, 0.28, 0.04], lean: forward, look: far up}
      - {time: 1.55, both_hands: [0.1, 0.31, 0.12], lean: upright}
  frog_hop:
    labels: [frog]
    description: It squats with its hands low between its knees, and hops twice.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.12, -0.22], palm: down, fingers: open}, lean: far forward, look: up}
      - {time: 0.45, both_hands: [0.16, 0.3, -0.06], lean: slightly back}
      - {time: 0.95, both_hands: [0.18, 0.12, -0.22], lean: far forward}
      - {time: 1.45, both_hands: [0.16, 0.3, -0.06], lean: slightly back}
  fish_swim:
    labels: [fish]
    description: Joined palms wiggle forward like a fish.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.05, -0.06], palm: in, fingers: open}, look: slightly down}
      - {time: 0.3, left_hand: [0.22, 0.11, -0.06], right_hand: [0.22, 0, -0.06]}
      - {time: 0.6, left_hand: [0.24, 0, -0.05], right_hand: [0.24, 0.11, -0.05], lean: slightly right}
      - {time: 0.9, left_hand: [0.26, 0.11, -0.04], right_hand: [0.26, 0, -0.04], lean: slightly left}
      - {time: 1.2, left_hand: [0.28, 0.01, -0.03], right_hand: [0.28, 0.12, -0.03]}
      - {time: 1.5, both_hands: [0.29, 0.06, -0.03], lean: slightly forward}
  fish_dart:
    labels: [fish]
    description: Two joined hands wiggle away to the right, like a fish.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.08, -0.04], palm: in, fingers: open}, left_hand: {at: [0.23, 0.04, -0.04], palm: in, fingers: open}, look: slightly down}
      - {time: 0.35, right_hand: [0.21, 0.2, 0.02], left_hand: [0.26, -0.02, 0], lean: slightly right}
      - {time: 0.75, right_hand: [0.24, 0.12, -0.1], left_hand: [0.26, 0, -0.1]}
      - {time: 1.15, right_hand: [0.19, 0.26, 0], left_hand: [0.27, -0.03, -0.02], lean: right, look: right}
  fish_dart_mirrored:
    variant_of: fish_dart
    mirror: true
    description: Two joined hands wiggle away to the left, like a fish.
  rabbit_ears:
    labels: [rabbit]
    description: Both hands stand up on its head as long ears, and twitch.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.16, 0.28], palm: forward, fingers: open}}
      - {time: 0.4, both_hands: [0.02, 0.14, 0.33], look: slightly up}
      - {time: 0.75, left_hand: {fingers: relaxed}, look: slightly left}
      - {time: 1.1, left_hand: {fingers: open}, right_hand: {fingers: relaxed}, look: slightly right}
      - {time: 1.45, both_hands: {at: [0.02, 0.14, 0.33], fingers: open}, lean: slightly forward}
  rabbit_hop:
    labels: [rabbit]
    description: It shows its long ears, and then hops with its paws tucked up.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.03, 0.15, 0.32], palm: forward, fingers: open}}
      - {time: 0.3, both_hands: [0.02, 0.14, 0.33]}
      - {time: 0.95, both_hands: {at: [0.18, 0.09, -0.02], palm: down, fingers: closed}, lean: forward, look: slightly up}
      - {time: 1.35, both_hands: [0.18, 0.09, 0.06], lean: slightly back}
      - {time: 1.75, both_hands: [0.18, 0.09, -0.02], lean: forward}
  rabbit_bound:
    labels: [rabbit]
    description: With its long ears laid back, it bounds forward twice.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.02, 0.22, 0.22], palm: forward, fingers: open}, lean: forward}
      - {time: 0.4, both_hands: [-0.04, 0.2, 0.28], lean: slightly back, look: slightly up}
      - {time: 0.8, both_hands: [0.02, 0.24, 0.2], lean: forward, look: ahead}
      - {time: 1.25, both_hands: [-0.04, 0.2, 0.28], lean: slightly back}
  mouse_nibble:
    labels: [mouse]
    description: Hunched small, it nibbles from its paws and darts looks about.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.06, -0.02], palm: in, fingers: closed}, lean: forward, look: ahead}
      - {time: 0.3, both_hands: [0.18, 0.06, 0.04], look: slightly down}
      - {time: 0.5, look: ahead}
      - {time: 0.7, look: slightly down}
      - {time: 1.05, look: left slightly up}
      - {time: 1.5, look: right slightly up, both_hands: [0.18, 0.06, 0.02]}
  mouse_ears:
    labels: [mouse]
    description: Two fists are its round ears, and it sniffs the air.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.22, 0.2], palm: forward, fingers: closed}}
      - {time: 0.4, both_hands: [0.04, 0.17, 0.28], lean: forward, look: up}
      - {time: 0.7, look: slightly up slightly left}
      - {time: 1, look: up}
      - {time: 1.3, look: slightly up slightly right, both_hands: [0.04, 0.17, 0.28]}
  mouse_tiny:
    labels: [mouse]
    description: It stoops, and one hand scurries along the floor like a mouse.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.08, -0.18], palm: down, fingers: closed}, look: far down, lean: forward}
      - {time: 0.3, right_hand: [0.23, 0.18, -0.2]}
      - {time: 0.55, right_hand: [0.22, 0.22, -0.16]}
      - {time: 0.85, right_hand: [0.17, 0.32, -0.2], look: far down right}
      - {time: 1.2, right_hand: [0.1, 0.4, -0.16]}
  cow_horns:
    labels: [cow]
    description: Its fists are horns at its temples, and it lowers its head.
    stroke: 0.59
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.22, 0.16], fingers: closed}}
      - {time: 0.59, both_hands: {at: forehead, by: [-0.03, 0.07, 0.02]}, look: slightly down, lean: forward}
      - {time: 1.29, lean: forward slightly left}
  cow_charge:
    labels: [cow]
    description: With its horns lowered it charges, and tosses its head.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.19, 0.26], palm: in, fingers: closed}, lean: slightly back}
      - {time: 0.6, lean: far forward, look: down, both_hands: [0.12, 0.19, 0.26]}
      - {time: 1.15, lean: slightly forward right, look: up right, both_hands: [0.08, 0.2, 0.28]}
      - {time: 1.5, lean: slightly forward, look: slightly up}
  cow_toss:
    labels: [cow]
    description: With its horns at its temples, it tosses its head from side to side.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.26, 0.2], fingers: closed}, look: slightly down}
      - {time: 0.45, both_hands: {at: ear, by: [0.05, 0.03, 0.06]}, lean: forward left}
      - {time: 0.95, lean: forward right}
      - {time: 1.35, lean: far forward}
  horse_trot:
    labels: [horse]
    description: It holds the reins out in front, and rises to the trot.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.26, 0.09, -0.1], palm: in, fingers: closed}, lean: slightly forward}
      - {time: 0.3, both_hands: [0.26, 0.09, -0.02], lean: slightly back}
      - {time: 0.65, both_hands: [0.27, 0.09, -0.11], lean: forward}
      - {time: 1, both_hands: [0.26, 0.09, -0.02], lean: slightly back}
      - {time: 1.35, both_hands: [0.27, 0.09, -0.11], lean: slightly forward}
  horse_gallop:
    labels: [horse]
    description: Its fists are hooves that reach and gather in a gallop.
    stroke: 0.42
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.14, 0.02], palm: down, fingers: closed}, lean: slightly back, look: up}
      - {time: 0.42, left_hand: [0.3, 0.14, -0.04], right_hand: [0.26, 0.14, -0.14], lean: forward, look: ahead}
      - {time: 0.87, both_hands: [0.16, 0.14, 0.02], lean: slightly back, look: up}
      - {time: 1.32, left_hand: [0.3, 0.14, -0.04], right_hand: [0.26, 0.14, -0.14], lean: forward, look: ahead}
      - {time: 1.72, both_hands: [0.18, 0.14, 0], lean: upright}
  horse_reins:
    labels: [horse]
    description: It holds the reins with one hand, and whirls the other overhead.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.1], palm: in, fingers: closed}, right_hand: {at: [0.1, 0.26, 0.26], palm: forward, fingers: closed}}
      - {time: 0.4, left_hand: [0.26, 0.06, -0.06], right_hand: [0.18, 0.22, 0.26], lean: forward}
      - {time: 0.8, left_hand: [0.2, 0.06, -0.11], right_hand: [0.06, 0.3, 0.27], lean: slightly back}
      - {time: 1.2, left_hand: [0.26, 0.06, -0.06], right_hand: [0.18, 0.22, 0.26], lean: forward}
      - {time: 1.6, left_hand: [0.2, 0.06, -0.11], right_hand: [0.06, 0.3, 0.27], lean: slightly back}
  duck_beak:
    labels: [duck]
    description: Its hands are a flat beak before its face, and quack.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.04, 0.13], palm: down, fingers: open}, right_hand: {at: [0.23, 0.04, 0.02], palm: up, fingers: open}, lean: slightly forward}
      - {time: 0.3, left_hand: [0.22, 0.05, 0.19], right_hand: [0.23, 0.05, -0.04], look: slightly up}
      - {time: 0.6, left_hand: [0.23, 0.04, 0.13], right_hand: [0.23, 0.04, 0.02]}
      - {time: 0.9, left_hand: [0.22, 0.05, 0.19], right_hand: [0.23, 0.05, -0.04], lean: forward}
      - {time: 1.2, left_hand: [0.23, 0.04, 0.13], right_hand: [0.23, 0.04, 0.02]}
  duck_waddle:
    labels: [duck]
    description: With stiff little wings at its sides, it waddles.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0, 0.3, -0.28], palm: down, fingers: open}, lean: slightly forward left, look: slightly up}
      - {time: 0.45, lean: slightly forward far right, both_hands: [0, 0.33, -0.26]}
      - {time: 1, lean: slightly forward far left, both_hands: [0, 0.3, -0.28]}
      - {time: 1.55, lean: slightly forward far right, both_hands: [0, 0.33, -0.26]}
  duck_quack:
    labels: [duck]
    description: One hand quacks at its mouth, and the other waggles as a tail.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.06, 0.09], palm: down, fingers: closed}, left_hand: {at: [-0.1, 0.22, -0.24], palm: back, fingers: open}, lean: forward, look: slightly up}
      - {time: 0.3, right_hand: {fingers: open}, left_hand: [-0.1, 0.28, -0.22]}
      - {time: 0.6, right_hand: {fingers: closed}, left_hand: [-0.1, 0.2, -0.24]}
      - {time: 0.9, right_hand: {fingers: open}, left_hand: [-0.1, 0.28, -0.22], lean: forward slightly right}
      - {time: 1.2, right_hand: {at: [0.23, 0.06, 0.1], fingers: closed}, left_hand: [-0.1, 0.2, -0.24]}
  butterfly_hands:
    labels: [butterfly]
    description: Two hands side by side flutter upwards as wings.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, -0.06], palm: back, fingers: open}, look: down}
      - {time: 0.3, both_hands: {at: [0.22, 0.11, 0], fingers: relaxed}}
      - {time: 0.6, both_hands: {at: [0.22, 0.06, 0.05], fingers: open}, look: ahead}
      - {time: 0.9, both_hands: {at: [0.21, 0.12, 0.12], fingers: relaxed}, lean: slightly left}
      - {time: 1.2, both_hands: {at: [0.2, 0.06, 0.18], fingers: open}, look: up}
      - {time: 1.5, both_hands: {at: [0.17, 0.13, 0.25], fingers: relaxed}, lean: slightly right}
      - {time: 1.75, both_hands: {at: [0.17, 0.08, 0.27], fingers: open}}
  butterfly_wings:
    labels: [butterfly]
    description: Its raised arms are great wings, which open and close softly.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.04, 0.38, 0.18], palm: forward, fingers: open}, look: slightly up}
      - {time: 0.6, both_hands: {at: [0.2, 0.12, 0.2], palm: in}}
      - {time: 1.2, both_hands: {at: [0.02, 0.39, 0.18], palm: forward}, lean: slightly back}
      - {time: 1.8, both_hands: {at: [0.19, 0.14, 0.2], palm: in}, lean: upright}
  butterfly_flit:
    labels: [butterfly]
    description: The right hand flits here and there, and lands on the other.
    stroke: 0.67
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.38, 0.08], palm: down, fingers: open}, left_hand: {at: [0.22, 0.1, -0.12], palm: down, fingers: relaxed}, look: right}
      - {time: 0.67, right_hand: {at: [0.16, 0.3, 0.22], fingers: closed}, look: up right}
      - {time: 1.11, right_hand: {at: [0.22, 0.26, 0.08], fingers: open}}
      - {time: 1.46, right_hand: {at: [0.21, 0.14, 0.18], fingers: closed}, look: slightly up}
      - {time: 1.91, right_hand: {at: [0.23, 0.02, -0.01], fingers: open}, look: down}
      - {time: 2.16, right_hand: {at: [0.23, 0.02, -0.01], fingers: relaxed}}
  insect_buzz:
    labels: [insect]
    description: Tiny wings whir at its shoulders, as it zigzags.
    stroke: 0.23
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.28, 0.04], palm: forward, fingers: open, elbow: down out}, lean: slightly forward}
      - {time: 0.23, until: 2.25, times: 4, both_hands: {at: [0.09, 0.29, 0.05], shake: [0, 0.025, 0]}, lean: forward left, look: slightly up left}
      - {time: 2.3, lean: forward right, look: slightly up right}
  insect_follow:
    labels: [insect]
    description: A pinched hand buzzes round its head, and the eyes chase it.
    stroke: 0.41
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.34, 0.1], palm: down, fingers: closed}, look: right}
      - {time: 0.41, right_hand: [0.2, 0.18, 0.24], look: up}
      - {time: 0.76, right_hand: [0.26, 0.08, 0.1], look: slightly left}
      - {time: 1.12, right_hand: [0.22, 0.28, 0.02], look: right slightly down}
      - {time: 1.52, right_hand: [0.2, 0.08, 0.14], look: ahead, lean: back}
      - {time: 1.77, right_hand: [0.19, 0.08, 0.14]}
  insect_swat:
    labels: [insect]
    description: It watches something circle, and swats it away.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.22, 0.02], palm: forward, fingers: open}, look: up left}
      - {time: 0.45, look: up right, right_hand: [0.14, 0.24, 0.16]}
      - {time: 0.8, right_hand: [0.12, 0.4, 0.14], lean: left}
      - {time: 1.21, left_hand: [0.14, 0.22, 0.18], look: up left, right_hand: [0.16, 0.26, 0.04]}
      - {time: 1.61, left_hand: [0.12, 0.4, 0.14], lean: right}
  spider_climb:
    labels: [spider]
    description: Its hands creep up over one another, like a spider up a spout.
    stroke: 0.42
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.11, -0.08], palm: forward, fingers: open}, right_hand: {at: [0.22, 0.11, 0], palm: forward, fingers: closed}, look: down}
      - {time: 0.42, left_hand: {at: [0.22, 0.11, 0.06], fingers: closed}, right_hand: {at: [0.22, 0.11, 0], fingers: open}}
      - {time: 0.77, right_hand: {at: [0.22, 0.11, 0.13], fingers: closed}, left_hand: {at: [0.22, 0.11, 0.06], fingers: open}, look: ahead}
      - {time: 1.12, left_hand: {at: [0.2, 0.11, 0.2], fingers: closed}, right_hand: {at: [0.22, 0.11, 0.13], fingers: open}}
      - {time: 1.47, right_hand: {at: [0.17, 0.12, 0.27], fingers: closed}, left_hand: {at: [0.2, 0.11, 0.2], fingers: open}, look: far up}
  spider_scuttle:
    labels: [spider]
    description: A hand scuttles along on its fingers, and it stoops to watch.
    stroke: 0.26
    keys:
      - {time: 0, right_hand: {at: [0.25, 0.06, -0.12], palm: down, fingers: open}, look: down, lean: forward}
      - {time: 0.26, right_hand: {at: [0.25, 0.13, -0.1], fingers: closed}}
      - {time: 0.53, right_hand: {at: [0.24, 0.2, -0.13], fingers: open}}
      - {time: 0.8, right_hand: {at: [0.21, 0.27, -0.1], fingers: closed}, look: down right}
      - {time: 1.06, right_hand: {at: [0.17, 0.34, -0.13], fingers: open}}
  spider_legs:
    labels: [spider]
    description: With its elbows high and its fingers working, it scuttles sideways.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.3, -0.08], palm: down, fingers: open, elbow: out up}, lean: forward left, look: up}
      - {time: 0.3, left_hand: {at: [0.18, 0.3, -0.02], fingers: closed, elbow: out up}, right_hand: {at: [0.18, 0.3, -0.12], fingers: open, elbow: out up}}
      - {time: 0.65, left_hand: {at: [0.18, 0.3, -0.12], fingers: open, elbow: out up}, right_hand: {at: [0.18, 0.3, -0.02], fingers: closed, elbow: out up}, lean: forward}
      - {time: 1, left_hand: {at: [0.18, 0.3, -0.02], fingers: closed, elbow: out up}, right_hand: {at: [0.18, 0.3, -0.12], fingers: open, elbow: out up}}
      - {time: 1.35, left_hand: {at: [0.18, 0.3, -0.12], fingers: open, elbow: out up}, right_hand: {at: [0.18, 0.3, -0.02], fingers: closed, elbow: out up}, lean: forward right}
  tortoise_tuck:
    labels: [tortoise]
    description: It hunches, draws in its head and paws, and slowly comes out again.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.18, -0.06], palm: down, fingers: relaxed}, lean: forward, look: up}
      - {time: 0.6, both_hands: {at: [0.16, 0.12, -0.02], fingers: closed}, lean: far forward, look: far down}
      - {time: 1.6, both_hands: {at: [0.24, 0.2, -0.06], fingers: relaxed}, look: up}
  tortoise_crawl:
    labels: [tortoise]
    description: Bent low, it crawls on very slowly.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.2, -0.04], palm: down, fingers: relaxed}, lean: far forward, look: ahead}
      - {time: 0.7, left_hand: [0.28, 0.2, 0.08], lean: far forward left}
      - {time: 1.7, left_hand: [0.22, 0.2, -0.04], right_hand: [0.28, 0.2, 0.08], lean: far forward right}
  tortoise_shell:
    labels: [tortoise]
    description: The right hand rounds off a low, domed shell beside it.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.08, -0.16], palm: down, fingers: open}, look: down, lean: slightly forward}
      - {time: 0.6, right_hand: [0.22, 0.24, -0.04], look: down right}
      - {time: 1.3, right_hand: [0.12, 0.38, -0.18], lean: forward right}
  giraffe_neck:
    labels: [giraffe]
    description: One arm is a long neck, and its hand is a head that nibbles leaves.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.2, 0.14], palm: forward, fingers: closed}, left_hand: [0.08, 0.22, -0.26]}
      - {time: 0.6, right_hand: {at: [0.09, 0.18, 0.33], fingers: relaxed}, look: far up}
      - {time: 0.9, right_hand: {fingers: closed}}
      - {time: 1.16, right_hand: {at: [0.12, 0.18, 0.32], fingers: open}}
      - {time: 1.43, right_hand: {fingers: closed}}
      - {time: 1.73, right_hand: {at: [0.09, 0.24, 0.32], fingers: relaxed}}
  giraffe_stretch:
    labels: [giraffe]
    description: Both hands slide up from its neck, to show how far it goes.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.15, 0.08, 0.02], palm: in, fingers: relaxed}, look: slightly up}
      - {time: 0.8, both_hands: [0.19, 0.09, 0.2], look: up}
      - {time: 1.4, both_hands: [0.13, 0.1, 0.32], look: far up, lean: slightly back}
      - {time: 1.7, both_hands: [0.13, 0.1, 0.32]}
  giraffe_browse:
    labels: [giraffe]
    description: A tall arm, with the other hand as a tail, sways and bends to browse.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.06, 0.16, 0.33], palm: forward, fingers: relaxed}, right_hand: [-0.08, 0.24, -0.26], look: up}
      - {time: 0.6, left_hand: {at: [0.18, 0.16, 0.29], fingers: closed}, lean: slightly forward}
      - {time: 1.2, left_hand: {at: [0.08, 0.26, 0.31], fingers: open}, lean: slightly left}
      - {time: 1.8, left_hand: {at: [0.18, 0.22, 0.28], fingers: closed}, lean: slightly forward left}
  owl_eyes:
    labels: [owl]
    description: Two fists are its round eyes, and its head swivels.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.12, 0.08], palm: in, fingers: closed}}
      - {time: 0.4, both_hands: [0.19, 0.08, 0.17]}
      - {time: 0.9, both_hands: [0.19, 0.08, 0.17], lean: left}
      - {time: 1.5, lean: right, both_hands: [0.19, 0.08, 0.17]}
  owl_swivel:
    labels: [owl]
    description: With its wings folded, it swivels its head right round, one way and the other.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.16, -0.14], palm: in, fingers: open}, look: ahead}
      - {time: 0.5, look: far left, lean: slightly left}
      - {time: 0.8, look: far left, lean: slightly left}
      - {time: 1.5, look: far right, lean: slightly right}
      - {time: 1.8, look: far right, both_hands: [0.12, 0.16, -0.15]}
  owl_hoot:
    labels: [owl]
    description: It hoots into cupped hands, and spreads its wings.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.06, 0.06], palm: in, fingers: relaxed}}
      - {time: 0.3, look: up, lean: slightly forward}
      - {time: 0.6, look: ahead}
      - {time: 0.9, look: up, both_hands: [0.19, 0.06, 0.07]}
      - {time: 1.6, both_hands: {at: [0.04, 0.44, -0.06], palm: down, fingers: open}, look: far left, lean: upright}
  wolf_howl:
    labels: [wolf]
    description: With a paw at its muzzle, it throws back its head and howls.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.06], palm: down, fingers: relaxed}, lean: forward, look: ahead}
      - {time: 0.65, right_hand: {at: mouth, by: [0.03, 0.02, 0]}, left_hand: [0.22, 0.14, -0.02], look: far up, lean: back}
      - {time: 1.35, lean: back slightly left}
  wolf_prowl:
    labels: [wolf]
    description: It prowls with two clawed paws, and looks slyly from side to side.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, 0], palm: down, fingers: relaxed}, lean: forward, look: left}
      - {time: 0.45, left_hand: [0.26, 0.18, 0.08], lean: far forward left}
      - {time: 1, left_hand: [0.2, 0.16, 0], right_hand: [0.26, 0.18, 0.08], lean: far forward right, look: right}
      - {time: 1.3, right_hand: [0.25, 0.18, 0.07]}
  wolf_ears:
    labels: [wolf]
    description: Its hands stand at its head as pointed ears, and it peers about.
    stroke: 0.52
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.23, 0.14], palm: forward, fingers: open}}
      - {time: 0.52, both_hands: {at: ear, by: [0.02, 0, 0.06]}, lean: forward, look: slightly left}
      - {time: 1.27, look: slightly right, lean: forward slightly right}
  bear_lumber:
    labels: [bear]
    description: With its great arms bowed, it lumbers from side to side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.3, -0.14], palm: back, fingers: relaxed, elbow: out}, lean: forward}
      - {time: 0.5, left_hand: [0.18, 0.3, -0.04], lean: forward left, look: left}
      - {time: 1.2, left_hand: [0.14, 0.3, -0.14], right_hand: [0.18, 0.3, -0.04], lean: forward right, look: right}
  bear_rear:
    labels: [bear]
    description: It stands up tall, with two heavy paws raised.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, -0.12], palm: down, fingers: relaxed}, lean: forward}
      - {time: 0.55, both_hands: {at: [0.14, 0.28, 0.14], palm: forward}, lean: slightly back, look: slightly up}
      - {time: 1.2, both_hands: [0.16, 0.28, 0.11], lean: slightly left}
  bear_round_ears:
    labels: [bear]
    description: Two fists are its round ears, and it sways heavily.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.24, 0.12], fingers: closed}}
      - {time: 0.5, both_hands: {at: [0.04, 0.18, 0.28], palm: forward}, lean: left}
      - {time: 1.25, lean: right}
  pig_snout:
    labels: [pig]
    description: A fist is its snout, and it snuffles along the ground.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.1, 0.04], fingers: closed}}
      - {time: 0.4, right_hand: {at: nose, by: [0.03, 0.01, 0]}, lean: forward left, look: slightly down}
      - {time: 0.9, lean: far forward slightly right}
      - {time: 1.35, lean: slightly forward}
  pig_tail:
    labels: [pig]
    description: With a fist for a snout, it twirls a curly tail.
    stroke: 0.42
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.1, 0.02], fingers: closed}, right_hand: {at: [-0.02, 0.26, -0.2], fingers: closed}}
      - {time: 0.42, left_hand: nose, lean: forward}
      - {time: 0.52, until: 1.53, times: 2, right_hand: {at: [-0.06, 0.28, -0.18], shake: [0, 0.03, 0.02]}}
  pig_trotters:
    labels: [pig]
    description: It pushes up its snout, and pats a round belly.
    stroke: 0.49
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.1, 0.02], fingers: open}, left_hand: {at: [0.18, 0.2, -0.12], fingers: open}}
      - {time: 0.49, right_hand: nose, left_hand: belly, look: up, lean: back left}
      - {time: 1.24, lean: back right}
  deer_antlers:
    labels: [deer]
    description: Its spread hands are antlers, and it lifts its head, alert.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.22, 0.14], palm: forward, fingers: relaxed}, look: down}
      - {time: 0.5, both_hands: {at: [0.03, 0.25, 0.29], fingers: open}, look: slightly up left}
      - {time: 1.2, look: slightly up right}
  deer_alert:
    labels: [deer]
    description: With its antlers close to its head, it lowers them and looks up again.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.24, 0.16], palm: forward, fingers: open}}
      - {time: 0.45, both_hands: {at: ear, by: [0.03, 0.01, 0.07]}, lean: forward, look: slightly down}
      - {time: 1.15, lean: slightly back, look: slightly up left}
  deer_branch:
    labels: [deer]
    description: Both hands draw antlers that branch up from its brow.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: forehead, by: [0.01, 0.03, 0], fingers: closed}, look: slightly down, lean: forward}
      - {time: 0.55, both_hands: {at: [0.05, 0.24, 0.3], fingers: relaxed}, look: ahead, lean: slightly forward}
      - {time: 1.17, both_hands: {at: [0.04, 0.38, 0.22], palm: forward, fingers: open}, look: slightly up}
  donkey_ears:
    labels: [donkey]
    description: Two long ears flop, as it tosses its head and brays.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.22, 0.2], palm: forward, fingers: open}}
      - {time: 0.4, both_hands: [0.03, 0.18, 0.31], look: up, lean: slightly back}
      - {time: 0.85, both_hands: [0.1, 0.26, 0.24], look: down, lean: forward}
      - {time: 1.3, both_hands: [0.03, 0.18, 0.31], look: up, lean: upright}
  donkey_plod:
    labels: [donkey]
    description: It plods along on its hooves, with a nodding head.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.14], palm: down, fingers: closed}, lean: forward, look: down}
      - {time: 0.4, left_hand: [0.25, 0.12, -0.04], look: slightly up}
      - {time: 0.8, left_hand: [0.22, 0.12, -0.16], right_hand: [0.25, 0.12, -0.04], look: down}
      - {time: 1.2, right_hand: [0.22, 0.12, -0.16], left_hand: [0.25, 0.12, -0.05], look: slightly up}
  donkey_one_ear:
    labels: [donkey]
    description: One long ear stands up and the other droops.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.22, 0.16], palm: forward, fingers: open}}
      - {time: 0.5, right_hand: [0.03, 0.17, 0.32], left_hand: {at: [0.04, 0.34, 0.14], palm: down}, lean: left}
      - {time: 1.2, look: slightly left}
  camel_humps:
    labels: [camel]
    description: The right hand draws two humps.
    stroke: 0.32
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.02, -0.06], palm: down, fingers: open}, look: ahead}
      - {time: 0.32, right_hand: [0.25, 0.11, 0.08]}
      - {time: 0.7, right_hand: [0.23, 0.2, -0.04], look: right}
      - {time: 1.1, right_hand: [0.19, 0.3, 0.08]}
      - {time: 1.63, right_hand: [0.13, 0.39, -0.06]}
  camel_sway:
    labels: [camel]
    description: One arm is a long neck and the other fist a hump, and it sways along.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.3, 0.2], palm: down, fingers: closed}, left_hand: {at: hip, fingers: closed}, lean: slightly forward, look: up right}
      - {time: 0.5, right_hand: [0.2, 0.34, 0.14], lean: forward left}
      - {time: 1.2, right_hand: [0.14, 0.28, 0.22], lean: slightly forward right}
  camel_one_hump:
    labels: [camel]
    description: Both hands round off one great hump, as it sways like a rider.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, 0.12], palm: down, fingers: open}, look: slightly up}
      - {time: 0.5, both_hands: [0.23, 0.17, 0.04], lean: slightly left}
      - {time: 1.05, both_hands: [0.21, 0.25, -0.12], lean: slightly right, look: slightly down}
