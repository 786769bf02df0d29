"""The studio: Pressplay in a browser. Like the command line, it is a thin face on the jobs."""
