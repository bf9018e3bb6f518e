# Why the operating system refused. Each is the $why of another message, and so has no full stop.
# The English is worded as Linux words it, so that a search finds help. A rarer reason is shown as the system gives it.

## Files

system-not-found = No such file or directory
system-permission-denied = Permission denied
system-storage-full = No space left on device
system-read-only = Read-only file system
system-quota-exceeded = Disk quota exceeded
system-file-too-large = File too large
system-is-a-folder = Is a directory
system-not-a-folder = Not a directory

## The network

# $why is one of the reasons below, or the system's own words.
system-line-failed = IO error: { $why }
system-connection-refused = Connection refused
system-connection-reset = Connection reset by peer
system-timed-out = Connection timed out
system-host-unreachable = No route to host
system-network-unreachable = Network is unreachable
