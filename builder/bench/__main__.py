"""`.venv/bin/python -m builder.bench PART ...`: some of the benchmark, on the site as it was last built."""

import argparse
import sys

from builder.bench.running import PARTS, run_bench

parser = argparse.ArgumentParser(prog="python -m builder.bench", description="Measures dist/site as it is.")
parser.add_argument("parts", nargs="+", choices=PARTS)
sys.exit(run_bench(parser.parse_args().parts))
