"""UNO by ear or in braille. The command line is the public surface; every module is private."""
