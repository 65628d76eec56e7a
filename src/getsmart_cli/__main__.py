import sys

from getsmart_cli.main import main

sys.exit(main())
