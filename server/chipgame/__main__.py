import sys

from chipgame.cli import main

sys.exit(main())
