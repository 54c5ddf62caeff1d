#!/usr/bin/env python3
from blindplay.cli import main

if __name__ == "__main__":
    main(with_djangos=True)
