//! How much more memory the program may take. Running out cannot be caught, so large work asks first.
//!
//! Only Linux says. Elsewhere there seems to be no limit, and a large table that is refused gives an error.

use std::fs;
use std::path::Path;

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// A thread's stack, and the heap that glibc maps for it: 128 MB at first, of which it keeps half.
const THREAD_ADDRESS_SPACE: u64 = 132 * MEGABYTE;
/// What a thread touches of those.
const THREAD_RESIDENT: u64 = MEGABYTE / 2;

/// Only the command line shows this.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ShortOfMemory {
    #[error(
        "not enough memory: this needs {} MB, and {} MB are free; raise the limit, or close other programs",
        needed.div_ceil(MEGABYTE),
        free / MEGABYTE
    )]
    TooLittle { needed: u64, free: u64 },
    #[error("not enough memory: the system refused a table of {} MB", .0.div_ceil(MEGABYTE))]
    Refused(u64),
}

/// Bytes that are left under two kinds of limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FreeMemory {
    /// Under `ulimit -v` and `-d`, which count what is mapped, used or not.
    pub(super) address_space: u64,
    /// In the machine and in the program's control groups, which count what is used.
    pub(super) resident: u64,
}

impl FreeMemory {
    pub(crate) fn now() -> Self {
        Self::read(Path::new("/"))
    }

    pub(crate) fn require(self, needed: u64) -> Result<(), ShortOfMemory> {
        if needed <= self.bytes() { Ok(()) } else { Err(ShortOfMemory::TooLittle { needed, free: self.bytes() }) }
    }

    /// How many threads to run, this one included, if each other takes `bytes_each` for its work; and what is then
    /// left. The others get half of what is free at most.
    pub(crate) fn share_with_threads(self, wanted: usize, bytes_each: u64) -> (usize, Self) {
        let (mapped, used) = (THREAD_ADDRESS_SPACE + bytes_each, THREAD_RESIDENT + bytes_each);
        let others =
            (wanted.saturating_sub(1) as u64).min(self.address_space / 2 / mapped).min(self.resident / 2 / used);
        let left =
            Self { address_space: self.address_space - others * mapped, resident: self.resident - others * used };
        (1 + others as usize, left)
    }

    pub(super) fn bytes(self) -> u64 {
        self.address_space.min(self.resident)
    }

    pub(super) fn less(self, bytes: u64) -> Self {
        Self { address_space: self.address_space.saturating_sub(bytes), resident: self.resident.saturating_sub(bytes) }
    }

    fn read(root: &Path) -> Self {
        let [limits, status, machine, groups] =
            ["self/limits", "self/status", "meminfo", "self/cgroup"].map(|name| text_of(&root.join("proc").join(name)));
        let under_limit = |(limit, used)| Some(figure(&limits, limit)?.saturating_sub(figure(&status, used)? << 10));
        let under_limits = [("Max address space", "VmSize:"), ("Max data size", "VmData:")].map(under_limit);
        let in_machine = figure(&machine, "MemAvailable:").map(|kilobytes| kilobytes << 10);
        let in_groups = groups.lines().filter_map(|line| free_in_group(&root.join("sys/fs/cgroup"), line));
        Self {
            address_space: under_limits.into_iter().flatten().min().unwrap_or(u64::MAX),
            resident: in_groups.chain(in_machine).min().unwrap_or(u64::MAX),
        }
    }
}

/// The least that is free in the control group on this line of `/proc/self/cgroup`, and in those around it.
fn free_in_group(mounts: &Path, line: &str) -> Option<u64> {
    let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
    let (mount, [limit, usage], caches) = match controllers {
        "" => ("", ["memory.max", "memory.current"], ["active_file ", "inactive_file "]),
        "memory" => (
            "memory",
            ["memory.limit_in_bytes", "memory.usage_in_bytes"],
            ["total_active_file ", "total_inactive_file "],
        ),
        _ => return None,
    };
    let free_in = |group: &Path| {
        let read = |name| text_of(&mounts.join(mount).join(group).join(name));
        let (limit, usage) = (figure(&read(limit), "")?, figure(&read(usage), "").unwrap_or(0));
        // Cached files count as used, but give way.
        let statistics = read("memory.stat");
        let cached = caches.iter().filter_map(|cache| figure(&statistics, cache)).sum();
        Some(limit.saturating_sub(usage.saturating_sub(cached)))
    };
    Path::new(group.trim_start_matches('/')).ancestors().filter_map(free_in).min()
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// The number after this label at the start of a line. "unlimited" and "max" are none.
fn figure(text: &str, label: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn free_with(files: &[(&str, &str)]) -> [u64; 2] {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let free = FreeMemory::read(root.path());
        [free.address_space, free.resident]
    }

    #[test]
    fn the_limits_of_the_process_and_the_machine_are_read() {
        assert_eq!(free_with(&[]), [u64::MAX; 2]);
        let files = [
            (
                "proc/self/limits",
                "Max data size  unlimited  unlimited  bytes\nMax address space  9000  unlimited  bytes",
            ),
            ("proc/self/status", "VmSize:\t 2 kB\nVmData:\t 1 kB"),
            ("proc/meminfo", "MemFree: 1 kB\nMemAvailable: 3 kB"),
        ];
        assert_eq!(free_with(&files), [9000 - 2048, 3072]);
    }

    #[test]
    fn the_tightest_control_group_of_either_version_counts() {
        let version_2 = [
            ("proc/self/cgroup", "0::/outer/inner"),
            ("sys/fs/cgroup/outer/inner/memory.max", "max\n"),
            ("sys/fs/cgroup/outer/memory.max", "500\n"),
            ("sys/fs/cgroup/outer/memory.current", "400\n"),
            ("sys/fs/cgroup/outer/memory.stat", "anon 100\ninactive_file 200\nactive_file 100\n"),
        ];
        assert_eq!(free_with(&version_2)[1], 400);
        // A container sees its own group as the root, whatever the host calls it.
        let version_1 = [
            ("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n0::/"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "500\n"),
            ("sys/fs/cgroup/memory/memory.usage_in_bytes", "30\n"),
        ];
        assert_eq!(free_with(&version_1)[1], 470);
    }
}
