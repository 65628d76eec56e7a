"""The teacher's pages, and joining and handing in. They are fetched after the first screen."""
