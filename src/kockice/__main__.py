"""python -m kockice"""

import sys

from kockice.terminal.app import main

if __name__ == "__main__":
    sys.exit(main())
