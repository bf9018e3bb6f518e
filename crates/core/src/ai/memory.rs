//! How much more memory the program may take. Running out cannot be caught, so large work asks first.
//!
//! Only Linux says. Elsewhere there seems to be no limit, and a large table that is refused gives an error.

pub const MEGABYTE: u64 = 1 << 20;
/// A thread's stack, and the heap that glibc maps for it: 128 MB at first, of which it keeps half.
const THREAD_ADDRESS_SPACE: u64 = 132 * MEGABYTE;
/// What a thread touches of those.
const THREAD_RESIDENT: u64 = MEGABYTE / 2;

/// Only the command line shows this.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShortOfMemory {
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
pub struct FreeMemory {
    /// Under `ulimit -v` and `-d`, which count what is mapped, used or not.
    pub(super) address_space: u64,
    /// In the machine and in the program's control groups, which count what is used.
    pub(super) resident: u64,
}

impl FreeMemory {
    const UNLIMITED: Self = Self { address_space: u64::MAX, resident: u64::MAX };

    #[cfg(not(target_os = "linux"))]
    pub fn now() -> Self {
        Self::UNLIMITED
    }

    #[cfg(target_os = "linux")]
    pub fn now() -> Self {
        use rlimit::Resource;
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

        let (Ok(mut system), id) = (System::new(), Pid::from_u32(std::process::id())) else { return Self::UNLIMITED };
        system.refresh_memory();
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
        let Some(process) = system.process(id) else { return Self::UNLIMITED };
        let under = |limit: Resource, used: u64| limit.get_soft().unwrap_or(u64::MAX).saturating_sub(used);
        // A group's own figure for what is free counts cached files as used, though they give way.
        let in_group = process.cgroup_limits().map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
        Self {
            address_space: under(Resource::AS, process.virtual_memory()).min(under(Resource::DATA, process.memory())),
            resident: system.available_memory().min(in_group),
        }
    }

    pub fn require(self, needed: u64) -> Result<(), ShortOfMemory> {
        if needed <= self.bytes() { Ok(()) } else { Err(ShortOfMemory::TooLittle { needed, free: self.bytes() }) }
    }

    /// How many threads to run, this one included, if each other takes `bytes_each` for its work; and what is then
    /// left. The others get half of what is free at most.
    pub fn share_with_threads(self, wanted: usize, bytes_each: u64) -> (usize, Self) {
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
}
