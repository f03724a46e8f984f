"""The built-in modules that Tessel's Python does without. Take a name out to have it back."""

MODULES = {
    # Other programs, terminals and debuggers.
    *("_ctypes", "_posixsubprocess", "fcntl", "mmap", "termios"),
    *("_lsprof", "_remote_debugging"),
    # Databases, compressors and file formats.
    *("_sqlite3", "_bz2", "_lzma", "_zstd", "_pickle", "_elementtree", "pyexpat"),
    # Hashes, except for the one that `random` seeds itself with.
    *("_blake2", "_hmac", "_md5", "_sha1", "_sha3"),
    # Numbers, time zones and queues.
    *("_decimal", "_statistics", "cmath", "_zoneinfo", "_queue"),
    # East Asian encodings, and the names and properties of characters.
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("_multibytecodec", "unicodedata"),
    # CPython's tests of itself.
    *("_testbuffer", "_testcapi", "_testclinic", "_testclinic_limited", "_testinternalcapi"),
    *("_testlimitedcapi", "_xxtestfuzz", "xxsubtype"),
}

# The C libraries that go with a module, by how the names of their functions begin.
LIBRARIES = {"_lzma": "lzma_", "_sqlite3": "sqlite3_", "_zstd": "ZSTD_", "_bz2": "BZ2_"}
