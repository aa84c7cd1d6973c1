"""The only code that touches the browser. Runs on MicroPython.

Private: the public API is `lasttile.__all__`.
"""
