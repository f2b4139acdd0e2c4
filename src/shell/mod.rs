//! Words, pipes, redirection, files and a few text tools.
