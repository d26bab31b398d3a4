"""The studio, a page on which a gesture is made by dragging the robot's hands, head and chest.

The browser holds the draft and its undo history. The server poses, checks and saves it.
"""
