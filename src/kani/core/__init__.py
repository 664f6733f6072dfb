"""The rules of Kani: no I/O, no clock, and nothing outside the standard library."""
