"""`python -m pref_learning.simulation.gazebo.install`: install what is missing of Gazebo."""

import argparse
import sys

from pref_learning.drivers.gazebo import install

if __name__ == "__main__":
    argparse.ArgumentParser(description=install.__doc__).parse_args()
    sys.exit(install.main())
