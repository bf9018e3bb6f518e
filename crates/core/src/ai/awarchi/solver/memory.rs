//! Allocates large random-access tables, and speeds them up with prefetching and huge pages. Neither can change a
//! result.

use crate::ai::ShortOfMemory;

/// Starts to bring a value into the processor's cache.
#[inline(always)]
pub(super) fn prefetch<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor writes as far as the program can tell.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(value.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Allocates `length` default values, in huge pages where the system has them.
pub(super) fn allocate<T: Default>(length: usize) -> Result<Vec<T>, ShortOfMemory> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(|_| ShortOfMemory::Refused(length as u64 * size_of::<T>() as u64))?;
    prefer_huge_pages(values.spare_capacity_mut());
    values.resize_with(length, T::default);
    Ok(values)
}

/// Allocates `length` zero bytes, which take no time and no memory until they are written to.
pub(super) fn zeroed(length: usize) -> Result<Vec<u8>, ShortOfMemory> {
    let mut bytes = bytemuck::try_zeroed_vec(length).map_err(|()| ShortOfMemory::Refused(length as u64))?;
    prefer_huge_pages(&mut bytes);
    Ok(bytes)
}

/// Asks Linux to back memory that is not yet touched with 2 MB pages.
fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_int, c_void};
        unsafe extern "C" {
            fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
        }
        const MADV_HUGEPAGE: c_int = 14;
        const HUGE_PAGE: usize = 2 << 20;

        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(length) = size_of_val(memory).checked_sub(skipped) {
            // SAFETY: the range lies within `memory`, and this advice leaves its contents alone, even if refused.
            unsafe { madvise(start.add(skipped).cast(), length - length % HUGE_PAGE, MADV_HUGEPAGE) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}
