# The headers are those that the host build has already accepted.
set(PACKAGE_VERSION_COMPATIBLE TRUE)
