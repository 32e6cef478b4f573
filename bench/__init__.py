"""`make bench`: each figure of docs/speed.md, beside its peer, in one run."""
