"""All web pages, and what they share: the server, its guards and the drawing of the robot.

Pages are plain HTML, CSS and JavaScript modules, with no build step and nothing from the internet.
They talk to their server by plain HTTP requests, which every browser and every proxy allows.
"""
