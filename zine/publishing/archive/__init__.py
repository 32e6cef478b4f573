"""build/archive/: a static site of the published issues, with nothing in it but readers' files."""

from zine.publishing.archive.freezing import keepsakes
from zine.publishing.archive.refresh import refresh_archive

__all__ = ["keepsakes", "refresh_archive"]
