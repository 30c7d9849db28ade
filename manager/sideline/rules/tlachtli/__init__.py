"""Tlachtli: suits, the hex court, d10 checks, the ball and goals."""
