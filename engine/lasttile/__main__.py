"""`python -m lasttile`, for where the `lasttile` script is not on the PATH."""

import sys

from lasttile.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
