"""The only reader of a zine's files.

A reader takes a list of problems and adds to it, so that one run finds every fault.
"""
