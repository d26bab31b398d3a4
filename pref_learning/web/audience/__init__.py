"""The audience's pages: a screen for a projector, and a vote page for phones.

Strangers hold their addresses, so they are served by a process of their own. It has no ROS, no
store and no token, and all that it can tell the show is a count of votes.
"""
