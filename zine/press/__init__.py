"""The editor's desk: from contributions and reports to the paper."""
