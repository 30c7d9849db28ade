"""The shared rules layer: plain values and functions, with no files, clock or dice of their own."""
