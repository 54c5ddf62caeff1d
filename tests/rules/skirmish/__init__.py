"""The rules of the skirmish, a file to a topic. A test names the rules that it holds."""
