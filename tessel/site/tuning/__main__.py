"""Gives the source tree the tuned library. `npm ci` clears it, so it never outlives a pin."""

import sys

from tessel.site import sources
from tessel.site.runtime import write_files
from tessel.site.tuning.bytecode import library

try:
    whole = (library() / "whole.zip").read_bytes()
except sources.SiteError as error:
    sys.exit(str(error))
write_files(sources.PAGE / "node_modules", {".tessel/whole.zip": whole})
