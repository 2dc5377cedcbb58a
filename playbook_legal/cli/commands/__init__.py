"""One module a command. Each imports its work inside the command, to keep start-up quick."""
