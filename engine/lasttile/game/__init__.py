"""Play over time: history, goals and verdicts. Portable.

Private: the public API is `lasttile.__all__`.
"""
