"""The profile writer drafts a robot's profile from its URDF, for `pref-learning profile`.

- `skeleton` is the tree of movable joints, with what their names and sizes suggest.
- `torso` finds the pair of arms, the directions up and forward, the waist and the neck.
- `arms` finds the shoulder, elbow, wrist, palm and fingers of one arm.
- `anatomy` puts those together with the keys that the user has set.
- `controllers` reads ros2_control's files.
- `draft` adds limits and a rest pose, and writes the YAML.
"""
