"""The command line of build.py."""

import argparse


def read_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 build.py", description="Sets up .venv and builds the site and the single file in dist/."
    )
    tasks = parser.add_subparsers(dest="task")
    serve = tasks.add_parser("serve", help="build, serve the site and print its address")
    serve.add_argument("--host", metavar="H", help="as for getsmart serve")
    serve.add_argument("--port", metavar="N", help="as for getsmart serve")
    test = tasks.add_parser("test", help="build, lint, type-check, and run the unit and browser tests")
    test.add_argument("--full", action="store_true", help="with large samples, and in Firefox and WebKit too")
    tasks.add_parser("bench", help="build, and measure the figures in docs/performance.md")
    return parser.parse_args(arguments)
