"""The rules of Revised, a file to a topic. Where a blind rule replaces one, its test says what holds instead."""
