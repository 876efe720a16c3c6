#!/usr/bin/env python3
from gamemaster.cli import main

if __name__ == "__main__":
    main()
