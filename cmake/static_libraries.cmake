# Cairn promises no binary interface, so its libraries are static whatever BUILD_SHARED_LIBS says.
# These settings end with Cairn's own folders, and do not reach a project that embeds it.

set(BUILD_SHARED_LIBS OFF)
